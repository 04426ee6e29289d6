package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.ViewBlock;
import java.nio.ByteBuffer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The maps that stay the same from frame to frame: the ground, and all that is rooted as seen from the sun and from above. */
final class StaticMaps {
    record StoneCount(int stoneCount) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(stoneCount);
        }
    }

    record BedChoice(boolean given) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(given ? 1 : 0);
        }
    }

    record MapExtent(Vec2 metres) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, metres);
        }
    }

    /** All that the maps depend on and that can change. */
    private record Key(float depth, Vector3fc towardSun) {}

    final Image albedo;
    final Image sunlit;
    final Image shadows;
    final Image wideShadows;
    final Image overhead;

    private final Image shore;
    private final @Nullable Image depths;
    private final Image flatWater;
    private final StoneCount stoneCount;
    private final Target casters;
    private final ComputePipeline paintAlbedo;
    private final ComputePipeline paintSunlit;
    private final ComputePipeline filterShadows;
    private @Nullable Key painted;

    StaticMaps(Owner owner, Commands cmd, GardenParameters parameters, GardenDetail detail) {
        Garden layout = parameters.layout();
        shore = parameters.shore();
        depths = parameters.depths();
        stoneCount = new StoneCount(layout.stones().size());
        Device device = cmd.device();
        albedo = Maps.mipmapped(owner, device, GardenBlock.groundMetres(layout), detail.groundSide());
        sunlit = new Image(owner, device, albedo.spec());
        shadows = Maps.mipmapped(owner, device, GardenBlock.shadowMetres(layout), detail.shadowSide());
        overhead = Maps.mipmapped(owner, device, GardenBlock.wideMetres(layout), 5 * detail.shadowSide() / 8);
        // Plain shading never reads the wide shadows, so the fine ones stand in.
        wideShadows = detail.plain() ? shadows : new Image(owner, device, overhead.spec());
        casters = Maps.target(
                owner, device, new Image(owner, device, shadows.spec().withLevels(1)));
        flatWater = new Image(owner, device, Image.Spec.of(Format.RGBA16F, 1, 1));
        Transfers.clear(cmd, flatWater);
        paintAlbedo = new ComputePipeline(owner, device, "garden/ground_albedo.comp");
        paintSunlit = new ComputePipeline(owner, device, "garden/ground_sunlit.comp");
        filterShadows = new ComputePipeline(owner, device, "garden/shadow_map.comp");
    }

    /** Repaints what the bed's depth or the sun's position has changed. {@code sun} is the view from the sun. */
    void refresh(Commands cmd, GardenBlock garden, ViewBlock sun, Props props) {
        var wanted = new Key(garden.depth(), new Vector3f(sun.towardSun()));
        if (wanted.equals(painted)) {
            return;
        }
        boolean newDepth = painted == null || painted.depth() != wanted.depth();
        painted = wanted;
        var unlit = new SharedBindings.Fixed(sunlit, flatWater, flatWater, flatWater, flatWater);
        var shared =
                new SharedBindings(sun, cmd.uniform(sun), cmd.uniform(garden.atRest()), flatWater, unlit, flatWater);
        cmd.pass("backdrop", () -> {
            cmd.barrier(shore.as(Use.COMPUTE_READ));
            if (newDepth) {
                cmd.barrier(props.stones().as(Use.COMPUTE_READ));
                paintAlbedo.push(cmd, stoneCount);
                Maps.fill(cmd, paintAlbedo, albedo, shared.view(), shared.garden(), shore, props.stones(), albedo);
            }
            Image bed = depths == null ? shore : depths;
            cmd.barrier(albedo.as(Use.COMPUTE_READ), bed.as(Use.COMPUTE_READ));
            paintSunlit.push(cmd, new BedChoice(depths != null));
            Maps.fill(cmd, paintSunlit, sunlit, shared.view(), shared.garden(), shore, albedo.level(0), sunlit, bed);
            Vec2 wide = garden.wideMetres();
            drawShadows(cmd, shared, props, shadows, garden.shadowMetres());
            if (!wideShadows.equals(shadows)) {
                drawShadows(cmd, shared.withCamera(cmd, sun.fromSun(wide, wideShadows)), props, wideShadows, wide);
            }
            if (newDepth) {
                drawShadows(cmd, shared.withCamera(cmd, sun.fromAbove(wide, overhead)), props, overhead, wide);
            }
        });
    }

    private void drawShadows(Commands cmd, SharedBindings shared, Props props, Image map, Vec2 metres) {
        shared.prepare(cmd, Use.DRAW_READ);
        cmd.barrier(props.stones().as(Use.DRAW_READ));
        Afloat.Poses still = props.afloat.poses(cmd, null);
        var key = PipelineKey.fromSun(casters.formats());
        casters.render(cmd, Target.Start.CLEAR, () -> props.drawRooted(cmd, key, shared, still));
        Image moments = casters.color();
        cmd.barrier(moments.as(Use.COMPUTE_READ));
        Maps.fill(
                cmd,
                filterShadows.push(cmd, new MapExtent(metres)),
                map,
                shared.view(),
                shared.garden(),
                moments.level(0),
                map);
    }
}

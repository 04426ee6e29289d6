package dev.ripplewing.garden;

import dev.ripplewing.garden.Lattice.Pass;
import dev.ripplewing.garden.Lattice.Viewer;
import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3fc;

/** The maps that stay the same from frame to frame: the ground, its shade and the sky. They are painted when stale. */
final class StaticMaps {
    record StoneCount(int stoneCount) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(stoneCount);
        }
    }

    final Image soil;
    final Image sunlit;
    final Image shade;
    final Image sky;

    private final Image shore;
    private final StoneCount stoneCount;
    private final Target casters;
    private final ComputePipeline paintSoil;
    private final ComputePipeline paintSunlit;
    private final ComputePipeline paintShade;
    private final ComputePipeline paintSky;
    private float soilDepth = Float.NaN;
    private List<Object> litFor = List.of();

    StaticMaps(Owner owner, Commands cmd, GardenBlock garden, Image shore, int stones, Detail detail) {
        this.shore = shore;
        stoneCount = new StoneCount(stones);
        Device device = cmd.device();
        soil = Maps.mipmapped(owner, device, garden.groundMetres(), detail.groundSide());
        sunlit = Maps.mipmapped(owner, device, garden.groundMetres(), detail.groundSide());
        shade = Maps.mipmapped(owner, device, garden.shadeMetres(), detail.shadeSide());
        sky = Maps.mipmapped(owner, device, new Vec2(1, 1), detail.skySide());
        casters =
                Maps.target(owner, device, new Image(owner, device, shade.spec().withLevels(1)));
        paintSoil = new ComputePipeline(owner, device, "garden/soil.comp");
        paintSunlit = new ComputePipeline(owner, device, "garden/sunlit.comp");
        paintShade = new ComputePipeline(owner, device, "garden/shade.comp");
        paintSky = new ComputePipeline(owner, device, "garden/sky.comp");
    }

    /**
     * Repaints what the bed's depth or the sun's position has changed.
     *
     * @param still lighting with no wind and flat water, seen from the sun, so that the result is the same at any time
     */
    void refresh(Commands cmd, float depth, Vector3fc towardSun, Lighting still, Props props) {
        List<Object> wanted = List.of(depth, towardSun);
        if (wanted.equals(litFor)) {
            return;
        }
        litFor = wanted;
        cmd.pass("backdrop", () -> {
            cmd.barrier(shore.as(Use.COMPUTE_READ));
            if (depth != soilDepth) {
                soilDepth = depth;
                cmd.barrier(props.stones().as(Use.COMPUTE_READ));
                Maps.fill(
                        cmd,
                        paintSoil.push(cmd, stoneCount),
                        soil,
                        still.view(),
                        still.garden(),
                        shore,
                        props.stones(),
                        soil);
            }
            cmd.barrier(soil.as(Use.COMPUTE_READ));
            Maps.fill(cmd, paintSunlit, sunlit, still.view(), still.garden(), shore, soil.level(0), sunlit);
            Maps.fill(cmd, paintSky, sky, still.view(), still.garden(), sky);

            still.prepare(cmd, Use.DRAW_READ);
            cmd.barrier(props.stones().as(Use.DRAW_READ));
            casters.render(
                    cmd,
                    Target.Start.CLEAR,
                    () -> props.drawRooted(cmd, new Pass(Viewer.SUN, casters.formats()), still));
            cmd.barrier(casters.color().as(Use.COMPUTE_READ));
            Maps.fill(
                    cmd,
                    paintShade,
                    shade,
                    still.view(),
                    still.garden(),
                    casters.color().level(0),
                    shade);
        });
    }
}

package dev.ripplewing.level;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.SunShadows;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The shadows round the grid: the level's, which are drawn when the sun or the grid has moved, and those of what moves. */
public final class LevelShadows {
    /** How many times the grid's size the maps cover. */
    private static final double SPAN = 2.2;

    private final Target casters;
    private final Target moving;
    private final Image fixed;
    private final ComputePipeline soften;
    private final SunShadows maps;
    private @Nullable Object drawnFor;

    public LevelShadows(Owner owner, Device device, Vec2 grid, int side) {
        Vec2 metres = grid.times(SPAN);
        fixed = new Image(owner, device, Maps.spec(Format.RGBA16F, metres, side));
        casters = Maps.target(owner, device, new Image(owner, device, fixed.spec()));
        moving = Maps.target(
                owner,
                device,
                new Image(
                        owner,
                        device,
                        Maps.spec(Format.RGBA16F, metres, side / 2).withLevels(2)));
        soften = new ComputePipeline(owner, device, "level/shadow_map.comp");
        maps = new SunShadows(fixed, moving.color(), metres, (float) Math.max(grid.x(), grid.y()) / 8);
    }

    public SunShadows maps() {
        return maps;
    }

    /** Leaves the maps ready for draws to read. {@code others} draws what moves, given a view and a target. */
    public void record(
            Commands cmd,
            ViewBlock camera,
            @Nullable ModelPass level,
            ModelPass.Placement place,
            BiConsumer<Binding, Target> others) {
        Binding sun = cmd.uniform(camera.fromSun(maps.metres(), moving.color()));
        Object wanted = List.of(camera.towardSun(), place.offset());
        if (!wanted.equals(drawnFor)) {
            drawnFor = wanted;
            casters.render(cmd, Target.Start.CLEAR, () -> {
                if (level != null) {
                    level.draw(cmd, sun, casters.formats(), ModelPass.Viewpoint.SUN, place, maps, 1);
                }
            });
            cmd.barrier(casters.color().as(Use.COMPUTE_READ));
            Maps.fill(cmd, soften, fixed, casters.color().level(0), fixed);
        }
        moving.render(cmd, Target.Start.CLEAR, () -> {});
        others.accept(sun, moving);
        cmd.makeMipmaps(moving.color());
        cmd.barrier(fixed.as(Use.DRAW_READ), moving.color().as(Use.DRAW_READ));
    }
}

package dev.ripplewing.garden;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Daylight;
import dev.ripplewing.view.GridIndices;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.Sky;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sky and the trees as seen from the pond, in one map that the water reflects and that stands behind the garden. */
final class Surroundings {
    private final Target map;
    private final Sky sky;
    private final Buffer clumps;
    private final int clumpCount;
    private final Indices leaves;
    private final GraphicsPipeline drawTrees;
    private final GraphicsPipeline copySky;
    private final Variants<Target.Formats, GraphicsPipeline> show;
    private @Nullable List<Object> painted;

    Surroundings(Owner owner, Commands cmd, int seed, GardenDetail detail) {
        Device device = cmd.device();
        map = Maps.target(owner, device, Maps.mipmapped(owner, device, new Vec2(1, 1), detail.skySide()));
        sky = new Sky(owner, device, detail.skySide() / 2);
        List<Trees.Clump> trees = Trees.of(seed);
        clumps = Props.upload(owner, cmd, trees, Trees.Clump.BYTES);
        clumpCount = trees.size();
        int perClump = detail.leavesOfAClump();
        leaves = GridIndices.of(owner, cmd, 1, 1, perClump);
        var solid = GraphicsPipeline.Mode.SOLID;
        drawTrees = new GraphicsPipeline(
                owner, device, "garden/tree.vert", "garden/tree.frag", solid, map.formats(), 0, 1, 1, perClump);
        copySky = new GraphicsPipeline(
                owner, device, GraphicsPipeline.FULLSCREEN, "garden/copy_sky.frag", solid, map.formats());
        show = new Variants<>(formats -> new GraphicsPipeline(
                owner, device, GraphicsPipeline.FULLSCREEN, "garden/surroundings.frag", solid, formats));
    }

    /** Laid out as view/sky_map.glsl has it. It is drawn again when the light has changed. */
    Image map(Commands cmd, ViewBlock camera, Daylight light) {
        List<Object> wanted = List.of(light, camera.towardSun());
        if (!wanted.equals(painted)) {
            painted = wanted;
            cmd.pass("backdrop", () -> {
                Image clouds = sky.map(cmd, light);
                map.render(cmd, Target.Start.OVERWRITE, () -> {
                    drawTrees.bind(cmd, cmd.uniform(camera), clumps).draw(cmd, leaves, clumpCount);
                    copySky.bind(cmd, clouds.sampled(Filter.TRILINEAR)).drawFullscreen(cmd);
                });
                cmd.makeMipmaps(map.color());
            });
        }
        return map.color();
    }

    /** Inside a rendering: fills what nothing else has been drawn over. */
    void draw(Commands cmd, SharedBindings shared, Target.Formats formats) {
        show.get(formats)
                .bind(cmd, shared.view(), shared.garden(), map.color().sampled(Filter.TRILINEAR))
                .drawFullscreen(cmd);
    }
}

package dev.ripplewing.render;

import dev.ripplewing.backdrop.ObstaclePass;
import dev.ripplewing.body.Bodies;
import dev.ripplewing.body.BodyRenderer;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.level.ModelPass;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.BodyShapes;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.RoundedBox;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Draws a world's obstacles and bodies. */
final class ObjectRenderer {
    // In lengths of the pond's longer side.
    private static final double TOP = 0.025;
    private static final double TOP_IN_FLAT_VIEW = 0.002;
    private static final double BOTTOM = -0.1;
    private static final double THINNEST = 0.0015;

    private final Cached<ObstaclePass> obstacles;
    private final Cached<BodyRenderer> bodies;
    private final Cached<Map<Model, ModelPass>> models;

    ObjectRenderer(Owner owner) {
        obstacles = new Cached<>(owner);
        bodies = new Cached<>(owner);
        models = new Cached<>(owner);
    }

    /** As a pass of its own. A mesh's ripples do not lie in the world, so no object is drawn with them. */
    void drawPass(Commands cmd, World world, DrawContext context) {
        if (world.objects().anyShows() && !Mesh.shows(world.scene())) {
            cmd.pass("objects", () -> draw(cmd, world, context.view(), context.target()));
        }
    }

    /** Over what the target holds. */
    void draw(Commands cmd, World world, Binding view, Target target) {
        if (!world.objects().anyShows()) {
            return;
        }
        Scene scene = world.scene();
        float brightness = ToneMapping.applies(scene) ? BodyRenderer.DAYLIGHT : BodyRenderer.PLAIN_LIGHT;
        List<RoundedBox> outlines = world.objects().obstacleOutlines();
        if (!outlines.isEmpty()) {
            obstacles
                    .get(cmd, cmd.device(), owner -> new ObstaclePass(owner, cmd.device()))
                    .draw(cmd, view, target, outlines, prisms(scene, brightness));
        }
        Bodies afloat = world.objects().bodies().afloat();
        if (afloat != null) {
            bodies.get(cmd, afloat, owner -> new BodyRenderer(owner, cmd))
                    .draw(cmd, afloat, view, target, world.objects().bodies().blend(), brightness);
            drawModels(cmd, world, afloat, view, target, brightness);
        }
    }

    private void drawModels(Commands cmd, World world, Bodies afloat, Binding view, Target target, float brightness) {
        Map<BodyShapes.Look, List<Integer>> looks = world.objects().bodies().models();
        if (looks.isEmpty()) {
            return;
        }
        Set<Model> wanted = looks.keySet().stream().map(BodyShapes.Look::model).collect(Collectors.toSet());
        Map<Model, ModelPass> passes = models.get(cmd, wanted, owner -> wanted.stream()
                .collect(Collectors.toMap(it -> it, it -> new ModelPass(owner, cmd, it))));
        Buffer poses = afloat.poses(cmd);
        float blend = (float) world.objects().bodies().blend();
        cmd.barrier(poses.as(Use.DRAW_READ));
        target.render(
                cmd,
                Target.Start.KEEP,
                () -> looks.forEach((look, indices) -> {
                    for (int index : indices) {
                        var place = new ModelPass.Placement(look.scale(), look.offset(), poses, index, blend);
                        Objects.requireNonNull(passes.get(look.model()))
                                .draw(cmd, view, target.formats(), ModelPass.Viewpoint.ANY, place, null, brightness);
                    }
                }));
    }

    private static ObstaclePass.Prisms prisms(Scene scene, float brightness) {
        double side = Math.max(scene.get(Water.SIZE).x(), scene.get(Water.SIZE).y());
        boolean flat = Backdrop.of(scene).isFlat();
        return new ObstaclePass.Prisms(
                (float) (side * (flat ? TOP_IN_FLAT_VIEW : TOP)),
                flat ? 0 : (float) (side * BOTTOM),
                (float) (side * THINNEST),
                brightness);
    }
}

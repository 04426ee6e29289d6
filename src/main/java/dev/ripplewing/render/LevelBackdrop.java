package dev.ripplewing.render;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.level.LevelShadows;
import dev.ripplewing.level.ModelPass;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Sky;
import dev.ripplewing.view.ViewBlock;
import dev.ripplewing.water.PlanarReflection;
import dev.ripplewing.water.WaterInputs;
import dev.ripplewing.water.WaterPass;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Open water round a level, or round nothing if {@code level} is null. */
record LevelBackdrop(@Nullable Model level, Vec2 metres, View.Quality quality, ObjectRenderer objects)
        implements BackdropPass.Spec {
    /** In lengths of the grid, from the water to what it typically reflects. */
    private static final double REFLECTION_DISTANCE = 0.03;

    @Override
    public BackdropPass.Direct build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        ModelPass model = level == null ? null : new ModelPass(owner, setUp, level);
        var shadows = new LevelShadows(owner, setUp.device(), metres, quality == View.Quality.LOW ? 768 : 2048);
        var water = new WaterRenderer(owner);
        return new BackdropPass.Direct() {
            @Override
            public void draw(Commands cmd, World world, DrawContext context, Image surface) {
                record(cmd, world, context, model, shadows, water);
            }

            @Override
            public boolean drawsObjects() {
                return true;
            }
        };
    }

    private void record(
            Commands cmd,
            World world,
            DrawContext context,
            @Nullable ModelPass model,
            LevelShadows shadows,
            WaterRenderer water) {
        ViewBlock camera = context.camera();
        Target frame = context.target();
        var place = ModelPass.Placement.at(
                level == null
                        ? new Vector3f()
                        : new Vector3f().set(level.origin().sub(world.origin(), new Vector3d())));
        Sky sky = water.sky(cmd, world.scene());
        WaterInputs inputs = water.inputs(cmd, world, camera, sky.map(cmd, Cameras.daylight(world.scene())))
                .withShadows(shadows.maps());
        cmd.pass(
                "shadows",
                () -> shadows.record(
                        cmd, camera, model, place, (view, target) -> objects.draw(cmd, world, view, target)));

        BiConsumer<Binding, Target> scene = (view, target) -> {
            boolean mirrored = !target.equals(frame);
            target.render(cmd, mirrored ? Target.Start.CLEAR : Target.Start.OVERWRITE, () -> {
                if (model != null) {
                    model.draw(
                            cmd,
                            view,
                            target.formats(),
                            mirrored ? ModelPass.Viewpoint.ANY : ModelPass.Viewpoint.CAMERA,
                            place,
                            shadows.maps(),
                            1);
                }
            });
            objects.draw(cmd, world, view, target);
        };
        WaterPass pass = water.pass(cmd, world.scene());
        Image mirrored = pass.reflect(cmd, camera, false, (view, target) -> scene.accept(cmd.uniform(view), target));
        cmd.pass("level", () -> scene.accept(context.view(), frame));
        pass.traceCaustics(cmd, inputs);
        var reflection = new PlanarReflection(mirrored, (float) (REFLECTION_DISTANCE * metres.x()));
        pass.drawSurface(
                cmd, inputs.withReflection(reflection), frame, () -> sky.draw(cmd, context.view(), frame.formats()));
    }
}

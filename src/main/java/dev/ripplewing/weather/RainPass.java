package dev.ripplewing.weather;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.GridIndices;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Draws falling rain and its splashes. It keeps no state: each streak follows from its number and the time. */
public final class RainPass {
    /** The struct of weather/rain.vert. */
    public record Splash(Vec2 at, float age, float radius) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, at).putFloat(age).putFloat(radius);
        }
    }

    record Shower(Vector4fc box, Vec2 drift, float seconds, int droplets) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, box), drift).putFloat(seconds).putInt(droplets);
        }
    }

    /**
     * The rain of one frame.
     *
     * @param dropsPerSquareMetre in a second, of those that make rings
     * @param focus what the camera looks at
     * @param wind metres a second along x and z
     */
    public record Parameters(double dropsPerSquareMetre, Vec2 focus, Vec2 wind, List<Splash> splashes) {}

    /** How long a splash shows. */
    public static final double SPLASH_SECONDS = 0.2;

    private static final int DROPLETS_OF_A_SPLASH = 10;
    private static final int MOST_STREAKS = 6000;

    /** Most drops are too fine to make a ring that the grid can hold. */
    private static final double DROPS_PER_RING = 40;

    private static final double FALL_METRES_A_SECOND = 5;
    private static final double LOOP_SECONDS = 600;

    private final GraphicsPipeline pipeline;
    private final Indices quad;

    public RainPass(Owner owner, Commands cmd, Target.Formats formats) {
        pipeline = new GraphicsPipeline(
                owner,
                cmd.device(),
                "weather/rain.vert",
                "weather/rain.frag",
                GraphicsPipeline.Mode.TRANSLUCENT,
                formats);
        quad = GridIndices.of(owner, cmd, 1, 1, 1);
    }

    public void draw(Commands cmd, DrawContext context, Parameters rain) {
        Vec2 focus = rain.focus();
        // Drops further off than a few metres are too small to see, so the box stays near the camera.
        Vector3fc eye = context.camera().eye();
        double away = eye.distance((float) focus.x(), 0, (float) focus.y());
        Vec2 middle = new Vec2(eye.x(), eye.z()).toward(focus, Math.min(1, 3 / away));
        double width = 2 * Math.min(away, 3);
        double height = 1.3 * eye.y();
        int streaks = (int) Math.min(
                MOST_STREAKS,
                DROPS_PER_RING * rain.dropsPerSquareMetre() * width * width * height / FALL_METRES_A_SECOND);
        int droplets = DROPLETS_OF_A_SPLASH * rain.splashes().size();

        Binding.Slice splashes = cmd.upload(16 * Math.max(1, rain.splashes().size()));
        rain.splashes().forEach(splash -> splash.writeTo(splashes.bytes()));
        var shower = new Shower(
                new Vector4f().set(middle.x(), middle.y(), width, height),
                rain.wind().times(0.5 / FALL_METRES_A_SECOND).plus(new Vec2(0.07, 0)),
                (float) (context.time() % LOOP_SECONDS),
                droplets);
        context.target().render(cmd, Target.Start.KEEP, () -> pipeline.bind(cmd, context.view(), splashes)
                .push(cmd, shower)
                .draw(cmd, quad, droplets + streaks));
    }
}

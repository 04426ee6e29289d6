package dev.ripplewing.render;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.view.DepthOfField;
import dev.ripplewing.view.ScreenOcclusion;
import dev.ripplewing.view.TemporalAntiAliasing;
import dev.ripplewing.view.ViewBlock;
import java.util.Objects;
import java.util.function.Consumer;

/** The garden's way to smooth edges: one sample a pixel, small shadows and lens blur, and then an average over frames. */
final class JitteredFrames {
    /** How a frame differs from the true one: it is shifted by so many pixels, and its wings are so many seconds later. */
    record Jitter(Vec2 pixels, double seconds) {}

    private static final double SHUTTER_SECONDS = 1.0 / 250;

    /** In garden units. */
    private static final double OCCLUSION_REACH = 0.09;

    private final Target target;
    private final ScreenOcclusion occlusion;
    private final DepthOfField depthOfField;
    private final TemporalAntiAliasing antiAliasing;

    /** {@code target} has RGBA16F colour, and one sample. */
    JitteredFrames(Owner owner, Device device, Target target) {
        this.target = target;
        Image.Spec spec = target.color().spec();
        occlusion = new ScreenOcclusion(owner, device, spec);
        depthOfField = new DepthOfField(owner, device, spec);
        antiAliasing = new TemporalAntiAliasing(owner, device, spec);
    }

    /**
     * Leaves the smoothed light in the target.
     *
     * @param follows whether to build on the frames before. If not, this one is drawn once for each jitter
     * @param drawJittered fills the target
     */
    void draw(Commands cmd, Scene scene, ViewBlock camera, boolean follows, Consumer<Jitter> drawJittered) {
        if (!follows) {
            antiAliasing.restart();
        }
        for (int i = 0; i < (follows ? 1 : TemporalAntiAliasing.JITTERS); i++) {
            drawJittered.accept(new Jitter(antiAliasing.jitter(), SHUTTER_SECONDS * i / TemporalAntiAliasing.JITTERS));
            cmd.pass("filters", () -> filter(cmd, scene, camera, follows));
        }
    }

    private void filter(Commands cmd, Scene scene, ViewBlock camera, boolean follows) {
        Image depth = Objects.requireNonNull(target.depth());
        int frame = antiAliasing.frame();
        var search = new ScreenOcclusion.Search((float) (OCCLUSION_REACH * scene.get(Garden.SCALE)), frame);
        Image light = occlusion.record(
                cmd, cmd.uniform(camera.shifted(antiAliasing.jitter())), target.color(), depth, search);
        if (scene.get(View.APERTURE) > 0) {
            light = depthOfField.record(cmd, camera, light, depth, Cameras.lens(scene), frame);
        }
        antiAliasing.add(cmd, light, depth, camera, follows, target.color());
    }
}

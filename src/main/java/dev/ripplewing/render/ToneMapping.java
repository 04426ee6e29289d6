package dev.ripplewing.render;

import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.sim.AntiAliasing;
import dev.ripplewing.view.HdrTarget;

/** What a scene asks of the {@link HdrTarget}. Only realistic light goes beyond white; the rest is encoded as it is. */
public final class ToneMapping {
    /** Leaves and pond water are dark, so a camera opens up for a garden. */
    private static final float GARDEN_EXPOSURE = 1.6f;

    /** Makes up for the softness of an average over jittered frames. */
    private static final float SHARPENING = 0.6f;

    private ToneMapping() {}

    /** Light that is tone mapped, and the pool's, can do with 32 bits a sample, which draws faster. Jittered frames need alpha. */
    public static HdrTarget.Spec target(Device device, Scene scene, Size size) {
        AntiAliasing antiAliasing = AntiAliasing.of(scene);
        int samples = antiAliasing.samples;
        boolean packed = applies(scene)
                && antiAliasing != AntiAliasing.JITTERED
                && !keepsAlpha(scene)
                && device.canDrawTo(Format.PACKED_FLOAT, samples);
        boolean encoded = samples > 1 && Backdrop.of(scene) instanceof Backdrop.Pool && !keepsAlpha(scene);
        // Sixteen bits of depth would show as steps in a distant waterline.
        boolean far = Backdrop.of(scene) instanceof Backdrop.OpenWater && device.canDrawTo(Format.DEPTH32, samples);
        return new HdrTarget.Spec(
                size,
                packed ? Format.PACKED_FLOAT : encoded ? Format.RGBA8_SRGB : Format.RGBA16F,
                far ? Format.DEPTH32 : Format.DEPTH,
                samples);
    }

    public static HdrTarget.Grade grade(Scene scene) {
        if (!applies(scene)) {
            return new HdrTarget.Grade(0, 0, 0, keepsAlpha(scene));
        }
        boolean blooms = scene.get(View.QUALITY) != View.Quality.LOW && !keepsAlpha(scene);
        return new HdrTarget.Grade(
                scene.get(View.EXPOSURE).floatValue() * (Garden.shows(scene) ? GARDEN_EXPOSURE : 1),
                blooms ? scene.get(View.BLOOM).floatValue() : 0,
                AntiAliasing.of(scene) == AntiAliasing.JITTERED ? SHARPENING : 0,
                keepsAlpha(scene));
    }

    private static boolean keepsAlpha(Scene scene) {
        return scene.get(View.TRANSPARENT) || Backdrop.of(scene) instanceof Backdrop.FlatPicture;
    }

    static boolean applies(Scene scene) {
        return Backdrop.of(scene).isRealistic();
    }
}

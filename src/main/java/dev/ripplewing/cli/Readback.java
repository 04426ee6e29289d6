package dev.ripplewing.cli;

import dev.ripplewing.Headless;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/** What the outputs read of one frame. They share one download of the height field, which is checked to be finite. */
final class Readback {
    /** For a picture alone, a larger field is not downloaded: that would cost more than the picture does. */
    private static final long MOST_CELLS_ALWAYS_CHECKED = 2048 * 2048;

    private final Headless renderer;
    private final double seconds;
    private @Nullable Heights heights;

    static final class NotFiniteException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private NotFiniteException(double seconds) {
            super("the water's heights are not finite at " + seconds + " seconds, so that frame is not saved. "
                    + "Weaken what disturbs the water, and please report it with the scene");
        }
    }

    private Readback(Headless renderer, double seconds) {
        this.renderer = renderer;
        this.seconds = seconds;
    }

    /** Plays on to the frame. */
    static Readback at(double seconds, Headless renderer) {
        Readback frame = new Readback(renderer.advanceTo(seconds), seconds);
        if (renderer.scene().get(Water.GRID).area() <= MOST_CELLS_ALWAYS_CHECKED) {
            frame.heights();
        }
        return frame;
    }

    Headless renderer() {
        return renderer;
    }

    Heights heights() {
        if (heights == null) {
            heights = requireFinite(renderer.heights(), seconds);
        }
        return heights;
    }

    static Heights requireFinite(Heights heights, double seconds) {
        for (float metres : heights.metres()) {
            if (!Float.isFinite(metres)) {
                throw new NotFiniteException(seconds);
            }
        }
        return heights;
    }
}

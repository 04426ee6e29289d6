package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.view.DrawContext;
import java.nio.file.Path;
import java.util.Optional;

/** One way of drawing a flock. */
public interface Wings {
    /** All that wings are built from, and so their cache key. A {@code texture} replaces the kind's own mesh. */
    record Spec(Flock.Kind kind, Optional<Path> texture, Target.Formats formats) {}

    static Wings of(Owner owner, Commands cmd, Spec spec) {
        if (spec.texture().isPresent()) {
            return new TexturedWings(owner, cmd, spec.kind(), spec.texture().get(), spec.formats());
        }
        return switch (spec.kind()) {
            case CLASSIC -> new ClassicWings(owner, cmd, spec.formats());
            case DETAILED -> new DetailedWings(owner, cmd, spec.formats());
        };
    }

    /** Draws linear light, with alpha 1 where a butterfly is. The context's view may be the camera, a mirror or the sun. */
    void draw(Commands cmd, DrawContext context, Flock flock, FlockParameters parameters, Target.Start start);
}

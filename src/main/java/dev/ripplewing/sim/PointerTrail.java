package dev.ripplewing.sim;

import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The line that a dragged pointer draws on the pond. It breaks where the pointer crosses a seam or an edge of a mesh. */
final class PointerTrail {
    record Piece(Vec2 from, Vec2 to) {}

    /** A point of the frame, and the place on the pond that shows there. */
    private record Sample(Vec2 inFrame, @Nullable Vec2 onPond) {}

    /** In ponds. Places that are this close count as joined, and a shorter piece grows in place of adding another. */
    private static final double STEP = 0.01;

    /** In frames. The pointer's path is probed at least this often, and a jump is hunted down to the finer length. */
    private static final double COARSEST = 0.02;

    private static final double FINEST = 1e-4;

    private final Function<Vec2, Optional<Vec2>> pick;
    private final List<Piece> pieces = new ArrayList<>();
    private @Nullable Sample last;

    /** {@code pick} finds the place on the pond under a point of the frame. */
    PointerTrail(Function<Vec2, Optional<Vec2>> pick) {
        this.pick = pick;
    }

    /** {@code seamless} says that all places between two that show are joined, as on a plane. */
    void extend(Vec2 inFrame, boolean seamless) {
        Sample next = sample(inFrame);
        if (last != null && seamless) {
            join(last, next);
        } else if (last != null) {
            follow(last, next);
        }
        last = next;
    }

    void lift() {
        last = null;
    }

    /** The pieces since the last call. */
    List<Piece> take() {
        List<Piece> taken = List.copyOf(pieces);
        pieces.clear();
        return taken;
    }

    /** Halves a move until its ends are close on the pond too. Across a seam they never are. */
    private void follow(Sample from, Sample to) {
        double length = distance(from.inFrame(), to.inFrame());
        boolean close = (from.onPond() == null || to.onPond() == null)
                ? Objects.equals(from.onPond(), to.onPond())
                : distance(from.onPond(), to.onPond()) <= STEP;
        if (close && length <= COARSEST) {
            join(from, to);
        } else if (length > FINEST) {
            Sample middle = sample(from.inFrame().toward(to.inFrame(), 0.5));
            follow(from, middle);
            follow(middle, to);
        }
    }

    private void join(Sample from, Sample to) {
        if (from.onPond() == null || to.onPond() == null || from.onPond().equals(to.onPond())) {
            return;
        }
        Piece before = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (before != null && before.to().equals(from.onPond()) && distance(before.from(), before.to()) < STEP) {
            pieces.set(pieces.size() - 1, new Piece(before.from(), to.onPond()));
        } else {
            pieces.add(new Piece(from.onPond(), to.onPond()));
        }
    }

    private Sample sample(Vec2 inFrame) {
        return new Sample(inFrame, pick.apply(inFrame).orElse(null));
    }

    private static double distance(Vec2 a, Vec2 b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }
}

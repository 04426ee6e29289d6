package dev.ripplewing.frame;

import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns what the user's pointer does into events. Positions are in the frame, from 0 to 1. */
public final class Hand {
    /** A ray near the horizon meets the water's plane very far away. This is how far out, in ponds, still counts. */
    private static final double REACH = 5;

    private final World world;

    /** Where the pressed pointer has been on the pond since the last frame. */
    private final List<Vec2> path = new ArrayList<>();

    private @Nullable Vec2 onPond;
    private @Nullable Boat boat;
    private boolean pressed;
    private boolean towing;

    Hand(World world) {
        this.world = world;
    }

    public void move(Vec2 inFrame) {
        onPond = world.pick(inFrame)
                .filter(at -> Math.hypot(at.x(), at.y()) < REACH)
                .orElse(null);
        if (pressed && onPond != null) {
            path.add(onPond);
        }
    }

    /** The pointer has left the window, or is over a panel. */
    public void leave() {
        onPond = null;
    }

    public void press(Vec2 inFrame) {
        takeOver();
        path.clear();
        towing = boat != null && world.pick(inFrame).filter(boat::near).isPresent();
        pressed = !towing;
        move(inFrame);
        if (pressed && onPond != null && Math.max(Math.abs(onPond.x() - 0.5), Math.abs(onPond.y() - 0.5)) <= 0.5) {
            world.add(Pointer.drop(world.scene(), world.time(), onPond));
        }
    }

    public void release() {
        pressed = false;
        towing = false;
    }

    public void shock(Vec2 inFrame) {
        takeOver();
        world.add(new Shockwave(world.time(), inFrame));
    }

    /** The boat that a press may take hold of. */
    void see(@Nullable Boat afloat) {
        boat = afloat;
    }

    /** Where the boat is being dragged to, if it is. */
    @Nullable
    Vec2 tow() {
        return towing ? onPond : null;
    }

    @Nullable
    Vec2 onPond() {
        return onPond;
    }

    /** Spreads the path so far over a frame's span of time, as strokes that join end to end. */
    void sweep(double from, double until) {
        int pieces = path.size() - 1;
        for (int i = 0; i < pieces; i++) {
            double seconds = (until - from) / pieces;
            world.add(Pointer.stroke(world.scene(), from + i * seconds, seconds, path.get(i), path.get(i + 1)));
        }
        path.subList(0, pressed ? Math.max(0, pieces) : path.size()).clear();
    }

    private void takeOver() {
        world.change(world.scene().with(Settings.AUTOPLAY, false));
    }
}

package dev.ripplewing.sim;

import dev.ripplewing.gpu.Buffer;
import java.util.ArrayList;
import java.util.List;

/** Hands a pond each tick's touches of one flock once, even if the two tick at different rates or in turns. */
final class TouchFeed {
    private final ButterflySimulation flock;
    private long taken;

    TouchFeed(ButterflySimulation flock) {
        this.flock = flock;
        taken = flock.ticksPlayed(0);
    }

    /** Those not yet taken, up to {@code secondsAgo} on the flock's clock. */
    List<Buffer> take(double secondsAgo) {
        List<Buffer> touches = new ArrayList<>(1);
        for (long last = flock.ticksPlayed(secondsAgo); taken < last; ) {
            Buffer tick = flock.touches(++taken);
            if (tick != null) {
                touches.add(tick);
            }
        }
        return touches;
    }
}

package dev.ripplewing.gpu;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Cached} for what is read from a user's file. The old value goes only once the new one stands, so going back
 * after a failure does not need the old file, which may be gone.
 */
public final class Replaceable<T> {
    private final PingPong<Cached<T>> slots;
    private @Nullable Object key;
    private boolean stale;

    public Replaceable(Owner owner) {
        slots = new PingPong<>(new Cached<>(owner), new Cached<>(owner));
    }

    public T get(Commands cmd, Object wantedKey, Function<Owner, T> build) {
        if (stale || !wantedKey.equals(key)) {
            stale = false;
            slots.next().get(cmd, wantedKey, build);
            slots.current().clear(cmd);
            slots.swap();
            key = wantedKey;
        }
        return slots.current().get(cmd, wantedKey, build);
    }

    /** The next {@link #get} builds anew, whatever its key. */
    public void expire() {
        stale = true;
    }
}

package dev.ripplewing.gpu;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * Closes what it was given, newest first. A class that holds native objects takes an owner in its constructor and
 * registers each on the line that creates it, so it needs no {@code close} of its own and leaks nothing if it fails
 * halfway.
 */
public final class Owner implements Resource {
    private final Deque<Resource> owned = new ArrayDeque<>();

    /** Builds something that keeps a new owner for itself. If building fails, that owner is closed. */
    public static <T> T guard(Function<Owner, T> build) {
        Owner owner = new Owner();
        try {
            return build.apply(owner);
        } catch (RuntimeException | Error e) {
            try (owner) {
                throw e;
            }
        }
    }

    public <T extends Resource> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    public long own(long handle, LongConsumer destroy) {
        owned.push(() -> destroy.accept(handle));
        return handle;
    }

    /** Gives up something that it owns, without closing it. */
    public <T extends Resource> T release(T resource) {
        owned.remove(resource);
        return resource;
    }

    public void onClose(Resource action) {
        owned.push(action);
    }

    /** One that fails to close does not keep the rest open. The first failure is thrown at the end. */
    @Override
    public void close() {
        while (!owned.isEmpty()) {
            try {
                owned.pop().close();
            } catch (RuntimeException | Error e) {
                try (this) {
                    throw e;
                }
            }
        }
    }
}

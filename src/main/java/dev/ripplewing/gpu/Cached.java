package dev.ripplewing.gpu;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * GPU objects that depend on a key, such as a frame size or a grid. When the key changes they are built anew, and the
 * old ones are closed once the frames in flight are done with them, so nothing ever waits for the device.
 */
public final class Cached<T> {
    private @Nullable Object key;
    private @Nullable T value;
    private Owner valueOwner = new Owner();

    public Cached(Owner owner) {
        owner.onClose(() -> valueOwner.close());
    }

    public T get(Commands cmd, Object wantedKey, Function<Owner, T> build) {
        if (value == null || !Objects.equals(key, wantedKey)) {
            clear(cmd);
            value = build.apply(valueOwner);
            key = wantedKey;
        }
        return value;
    }

    public void clear(Commands cmd) {
        cmd.retire(valueOwner);
        valueOwner = new Owner();
        value = null;
    }
}

package dev.ripplewing.bench;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Resource;

/** Where timed frames go, with the device that draws them. Unless a method is overridden, they go nowhere. */
public interface FrameSink extends Resource {
    static FrameSink none(Gpu.Options options) {
        Gpu gpu = Gpu.headless(options);
        return () -> gpu;
    }

    Gpu gpu();

    /** Blocks until the next frame can be recorded. */
    default void await() {
        gpu().frames().awaitSlot();
    }

    default void submit(Commands cmd, Image picture) {
        gpu().frames().submit();
    }

    @Override
    default void close() {
        gpu().close();
    }
}

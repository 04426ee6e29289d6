package dev.ripplewing.gpu;

import java.nio.ByteBuffer;

/** What can stand at a shader's binding. Bindings are passed in order, starting at 0. */
public sealed interface Binding permits Image, Buffer, Binding.View, Binding.Slice {
    record View(long view, Filter filter) implements Binding {}

    /** A range of a mapped buffer that lasts one frame, and the bytes to fill it through. */
    record Slice(long buffer, long offset, ByteBuffer bytes) implements Binding {}
}

package dev.ripplewing.gpu;

/** Something native that must be closed once, after the GPU has finished with it. */
public interface Resource extends AutoCloseable {
    @Override
    void close();
}

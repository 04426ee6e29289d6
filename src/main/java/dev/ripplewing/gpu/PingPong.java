package dev.ripplewing.gpu;

/** Two things that take turns: one is read while the other is written. */
public final class PingPong<T> {
    private T current;
    private T next;

    public PingPong(T first, T second) {
        current = first;
        next = second;
    }

    public T current() {
        return current;
    }

    public T next() {
        return next;
    }

    public void swap() {
        T written = next;
        next = current;
        current = written;
    }
}

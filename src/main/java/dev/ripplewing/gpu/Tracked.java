package dev.ripplewing.gpu;

/** An image or a buffer that remembers its last use, across frames, so that a barrier need name only the next. */
public abstract sealed class Tracked permits Image, Buffer {
    /** A request for {@link Commands#barrier}. */
    public record Next(Tracked resource, Use use) {}

    Use lastUse = Use.NONE;

    public final Next as(Use use) {
        return new Next(this, use);
    }

    /** Records a use that happened outside our command buffers, such as the acquire of a swapchain image. */
    public final void assume(Use use) {
        lastUse = use;
    }
}

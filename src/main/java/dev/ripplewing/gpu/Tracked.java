package dev.ripplewing.gpu;

import java.util.EnumMap;
import java.util.Map;

/** An image or a buffer that remembers its last use, across frames, so that a barrier need name only the next. */
public abstract sealed class Tracked permits Image, Buffer {
    /** A request for {@link Commands#barrier}. */
    public record Next(Tracked resource, Use use) {}

    /** Made once, since a frame asks for over a hundred. */
    private final Map<Use, Next> requests = new EnumMap<>(Use.class);

    Use lastUse = Use.NONE;

    public final Next as(Use use) {
        Next request = requests.get(use);
        if (request == null) {
            request = new Next(this, use);
            requests.put(use, request);
        }
        return request;
    }

    /** Records a use that happened outside our command buffers, such as the acquire of a swapchain image. */
    public final void assume(Use use) {
        lastUse = use;
    }
}

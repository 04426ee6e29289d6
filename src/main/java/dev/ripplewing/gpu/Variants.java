package dev.ripplewing.gpu;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Variants of a pipeline, each compiled when it is first needed and then kept. */
public final class Variants<K, P> {
    private final Map<K, P> built = new HashMap<>();
    private final Function<K, P> build;

    public Variants(Function<K, P> build) {
        this.build = build;
    }

    public P get(K key) {
        return built.computeIfAbsent(key, build);
    }
}

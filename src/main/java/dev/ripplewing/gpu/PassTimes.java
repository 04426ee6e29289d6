package dev.ripplewing.gpu;

import java.util.Map;

/** GPU time of one submission. Passes are in the order they first ran; those of one name are summed. */
public record PassTimes(double totalMillis, Map<String, Double> passMillis) {
    /** From a device without timestamps, or whose timestamps do not measure its work. */
    public static final PassTimes NONE = new PassTimes(0, Map.of());
}

package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import org.jspecify.annotations.Nullable;

/**
 * What a run was measured on and with.
 *
 * @param presentMode null if nothing was presented
 * @param label the user's name for the run, or null
 */
public record Conditions(
        DeviceFacts device,
        ClockCheck clock,
        Scene scene,
        Size frame,
        boolean validated,
        @Nullable String presentMode,
        @Nullable String label) {}

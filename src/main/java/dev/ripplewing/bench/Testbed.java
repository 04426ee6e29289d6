package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens the device afresh for each job, so that none inherits anything, and keeps what it learnt of it the first time. */
public final class Testbed {
    private final Supplier<Screen> screens;
    private @Nullable Survey survey;

    private record Survey(DeviceFacts device, ClockCheck clock) {}

    public Testbed(Supplier<Screen> screens) {
        this.screens = screens;
    }

    public DeviceFacts device() {
        return surveyed().device();
    }

    public ClockCheck clock() {
        return surveyed().clock();
    }

    public <T> T run(Function<Gpu, T> job) {
        return open(screen -> {
            survey(screen.gpu());
            return job.apply(screen.gpu());
        });
    }

    /** The job must call {@link #survey} before it starts to measure: after a Ctrl-C it would be too late. */
    <T> T open(Function<Screen, T> job) {
        try (Screen screen = screens.get()) {
            return job.apply(screen);
        }
    }

    void survey(Gpu gpu) {
        if (survey == null) {
            survey = new Survey(gpu.device().facts(), ClockCheck.measure(gpu));
        }
        survey.clock().applyTo(gpu);
    }

    private Survey surveyed() {
        return survey == null ? run(gpu -> surveyed()) : survey;
    }
}

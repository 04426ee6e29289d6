package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens the device anew for each job, so that no state carries over. Its facts and clock check are kept from the first. */
public final class BenchDevice {
    private final Supplier<FrameSink> sinks;
    private @Nullable Survey survey;

    private record Survey(DeviceFacts device, ClockCheck clock) {}

    public BenchDevice(Supplier<FrameSink> sinks) {
        this.sinks = sinks;
    }

    public DeviceFacts device() {
        return surveyed().device();
    }

    public ClockCheck clock() {
        return surveyed().clock();
    }

    public <T> T run(Function<Gpu, T> job) {
        return open(sink -> {
            survey(sink.gpu());
            return job.apply(sink.gpu());
        });
    }

    /** The job must call {@link #survey} before it starts to measure: after a Ctrl-C it would be too late. */
    <T> T open(Function<FrameSink, T> job) {
        try (FrameSink sink = sinks.get()) {
            return job.apply(sink);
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

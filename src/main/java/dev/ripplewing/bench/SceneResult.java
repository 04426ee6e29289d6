package dev.ripplewing.bench;

import dev.ripplewing.gpu.PassTimes;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The timed frames of one scene. */
public record SceneResult(String name, List<Frame> frames) implements Result {
    /**
     * One frame.
     *
     * @param frameMillis from the end of the frame before to the end of this one
     * @param cpuMillis spent recording and submitting, without waiting
     */
    public record Frame(double frameMillis, double cpuMillis, PassTimes gpu) {
        double pass(String pass) {
            return gpu.passMillis().getOrDefault(pass, 0.0);
        }
    }

    /** Scripts may count on these, so they are reported even if they never ran. */
    private static final List<String> ALWAYS = List.of("splat", "propagate", "water", "butterflies", "distortion");

    @Override
    public List<Map<String, Object>> json() {
        Samples frame = samples(Frame::frameMillis);
        Map<String, Object> passes = new LinkedHashMap<>();
        Map<String, Object> passFrames = new LinkedHashMap<>();
        for (String pass : passes()) {
            passes.put(pass, passMedian(pass));
            passFrames.put(pass, framesWith(pass).count());
        }
        return List.of(Json.object(
                "name", name,
                "frames", frames.size(),
                "frame_ms", summary(frame),
                "cpu_ms", summary(samples(Frame::cpuMillis)),
                "gpu_total_ms", summary(samples(it -> it.gpu().totalMillis())),
                "fps", Json.object("mean", 1000 / frame.mean(), "low_1_percent", 1000 / frame.slowestPercentMean()),
                "gpu_ms", passes,
                "pass_frames", passFrames));
    }

    @Override
    public String table() {
        Samples frame = samples(Frame::frameMillis);
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT,
                "%s: %d frames, %.1f fps, slowest 1%% %.1f fps%n%n%-14s%10s%10s%10s%10s%10s%n",
                name,
                frames.size(),
                1000 / frame.mean(),
                1000 / frame.slowestPercentMean(),
                "ms",
                "mean",
                "p50",
                "p95",
                "p99",
                "max"));
        table.append(row("frame", frame))
                .append(row("CPU", samples(Frame::cpuMillis)))
                .append(row("GPU", samples(it -> it.gpu().totalMillis())));
        table.append(String.format(Locale.ROOT, "%n%-14s%10s%10s%n", "GPU pass", "p50 ms", "frames"));
        for (String pass : passes()) {
            table.append(String.format(
                    Locale.ROOT,
                    "%-14s%10.3f%10d%n",
                    pass,
                    passMedian(pass),
                    framesWith(pass).count()));
        }
        return table.toString();
    }

    /** A header, and a row for each frame. */
    public String csv() {
        Set<String> passes = passes();
        StringJoiner rows =
                new StringJoiner("\n", "", "\n").add("frame,frame_ms,cpu_ms,gpu_ms," + String.join(",", passes));
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            StringBuilder row = new StringBuilder().append(i);
            Stream.concat(
                            Stream.of(
                                    frame.frameMillis(),
                                    frame.cpuMillis(),
                                    frame.gpu().totalMillis()),
                            passes.stream().map(frame::pass))
                    .forEach(millis -> row.append(String.format(Locale.ROOT, ",%.6f", millis)));
            rows.add(row);
        }
        return rows.toString();
    }

    private Set<String> passes() {
        Set<String> passes = new LinkedHashSet<>(ALWAYS);
        frames.forEach(frame -> passes.addAll(frame.gpu().passMillis().keySet()));
        return passes;
    }

    /** Over the frames in which the pass ran. */
    private double passMedian(String pass) {
        return framesWith(pass).findAny().isEmpty()
                ? 0
                : new Samples(framesWith(pass).mapToDouble(it -> it.pass(pass))).median();
    }

    private Stream<Frame> framesWith(String pass) {
        return frames.stream().filter(frame -> frame.gpu().passMillis().containsKey(pass));
    }

    private Samples samples(ToDoubleFunction<Frame> millis) {
        return new Samples(frames.stream().mapToDouble(millis));
    }

    private static Map<String, Object> summary(Samples it) {
        return Json.object(
                "mean",
                it.mean(),
                "p50",
                it.median(),
                "p95",
                it.percentile(95),
                "p99",
                it.percentile(99),
                "max",
                it.percentile(100));
    }

    private static String row(String label, Samples it) {
        return String.format(
                Locale.ROOT,
                "%-14s%10.3f%10.3f%10.3f%10.3f%10.3f%n",
                label,
                it.mean(),
                it.median(),
                it.percentile(95),
                it.percentile(99),
                it.percentile(100));
    }
}

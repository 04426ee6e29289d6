package dev.ripplewing.bench;

import dev.ripplewing.gpu.PassTimes;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The timed frames of one scene. Statistics are over the frames of all repeats. */
public record SceneResult(Workload load, List<Repeat> repeats) implements Result {
    /**
     * One frame.
     *
     * @param frameMillis from the end of the frame before to the end of this one
     * @param cpuMillis spent recording and submitting, without waiting
     */
    public record Frame(double frameMillis, double cpuMillis, PassTimes gpu) {
        double gpuMillis() {
            return gpu.totalMillis();
        }

        double pass(String pass) {
            return gpu.passMillis().getOrDefault(pass, 0.0);
        }
    }

    /** One play of the scene, with the GPU memory held at its end and all that its frames took from Java's heap. */
    public record Repeat(List<Frame> frames, long gpuBytes, long garbageBytes) {}

    /** Scripts may count on these, so they are reported even if they never ran. */
    private static final List<String> ALWAYS = List.of("splat", "propagate", "water", "butterflies", "distortion");

    /** A frame is compared with this many on each side, so that a scene that merely grows heavier does not stutter. */
    private static final int NEIGHBOURS = 10;

    private static final int BATCHES = 10;

    @Override
    public List<Map<String, Object>> json() {
        Samples frame = frameTimes();
        Map<String, Object> json = Json.object("name", load.name(), "frames", frames().size());
        json.put("frame_ms", summary(frame));
        json.put("cpu_ms", summary(samples(Frame::cpuMillis)));
        json.put("gpu_total_ms", summary(samples(Frame::gpuMillis)));
        json.put("fps", rates(frame));
        json.put("gpu_ms", byPass(this::passMedian));
        json.put("pass_frames", byPass(pass -> framesWith(pass).count()));
        json.put("stutters", stutters());
        json.put("gpu_memory_bytes", gpuBytes());
        json.put("garbage_bytes_per_frame", garbagePerFrame());
        json.put("repeats", repeats.size());
        json.put("spread_percent", spreadPercent());
        Map<String, Object> batches = Json.object("frame", batchMeans(Frame::frameMillis));
        batches.put("cpu", batchMeans(Frame::cpuMillis));
        batches.put("gpu", batchMeans(Frame::gpuMillis));
        batches.put("passes", byPass(pass -> batchMeans(it -> it.pass(pass))));
        json.put("batch_ms", batches);
        json.put("frame_times_ms", frames().stream().map(Frame::frameMillis).toList());
        json.putAll(Json.describe(load));
        return List.of(json);
    }

    @Override
    public String table() {
        return SceneTable.of(this);
    }

    /** A header, and a row for each frame. */
    public String csv() {
        Set<String> passes = passes();
        List<Frame> frames = frames();
        StringJoiner rows =
                new StringJoiner("\n", "", "\n").add("frame,frame_ms,cpu_ms,gpu_ms," + String.join(",", passes));
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            StringBuilder row = new StringBuilder().append(i);
            Stream.concat(
                            Stream.of(frame.frameMillis(), frame.cpuMillis(), frame.gpuMillis()),
                            passes.stream().map(frame::pass))
                    .forEach(millis -> row.append(String.format(Locale.ROOT, ",%.6f", millis)));
            rows.add(row);
        }
        return rows.toString();
    }

    List<Frame> frames() {
        return repeats.stream().flatMap(repeat -> repeat.frames().stream()).toList();
    }

    Samples frameTimes() {
        return samples(Frame::frameMillis);
    }

    /** Frames that took more than twice the median of those around them. */
    long stutters() {
        double[] millis = frames().stream().mapToDouble(Frame::frameMillis).toArray();
        return IntStream.range(0, millis.length)
                .filter(i -> {
                    int to = Math.min(millis.length, i + NEIGHBOURS + 1);
                    return millis[i] > 2 * new Samples(Arrays.stream(millis, Math.max(0, i - NEIGHBOURS), to)).median();
                })
                .count();
    }

    /** Of the repeats' mean frame times. */
    double spreadPercent() {
        return new Samples(repeats.stream().mapToDouble(it -> mean(it.frames(), Frame::frameMillis))).spreadPercent();
    }

    long gpuBytes() {
        return repeats.stream().mapToLong(Repeat::gpuBytes).max().orElseThrow();
    }

    long garbagePerFrame() {
        return repeats.stream().mapToLong(Repeat::garbageBytes).sum() / frames().size();
    }

    Set<String> passes() {
        Set<String> passes = new LinkedHashSet<>(ALWAYS);
        frames().forEach(frame -> passes.addAll(frame.gpu().passMillis().keySet()));
        return passes;
    }

    /** Over the frames in which the pass ran. */
    double passMedian(String pass) {
        return framesWith(pass).findAny().isEmpty()
                ? 0
                : new Samples(framesWith(pass).mapToDouble(it -> it.pass(pass))).median();
    }

    Stream<Frame> framesWith(String pass) {
        return frames().stream().filter(frame -> frame.gpu().passMillis().containsKey(pass));
    }

    Samples samples(ToDoubleFunction<Frame> millis) {
        return new Samples(frames().stream().mapToDouble(millis));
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

    private static Map<String, Object> rates(Samples frame) {
        Map<String, Object> rates = Json.object("mean", 1000 / frame.mean());
        rates.put("low_1_percent", 1000 / frame.slowestPercentMean());
        rates.put("low_1_percent_mark", 1000 / frame.slowestPercentMark());
        rates.put("low_1_percent_time", 1000 / frame.slowestPercentOfTime());
        rates.put("low_0_1_percent", 1000 / frame.slowestPerMilleMean());
        return rates;
    }

    private Map<String, Object> byPass(Function<String, Object> value) {
        Map<String, Object> values = new LinkedHashMap<>();
        passes().forEach(pass -> values.put(pass, value.apply(pass)));
        return values;
    }

    /** A frame's time depends on its neighbours', so confidence intervals rest on repeats, or on tenths of the only one. */
    private List<Double> batchMeans(ToDoubleFunction<Frame> millis) {
        List<Frame> first = repeats.get(0).frames();
        int count = Math.min(BATCHES, first.size());
        Stream<List<Frame>> batches = repeats.size() > 1
                ? repeats.stream().map(Repeat::frames)
                : IntStream.range(0, count)
                        .mapToObj(i -> first.subList(i * first.size() / count, (i + 1) * first.size() / count));
        return batches.map(batch -> mean(batch, millis)).toList();
    }

    private static double mean(List<Frame> frames, ToDoubleFunction<Frame> millis) {
        return frames.stream().mapToDouble(millis).average().orElseThrow();
    }
}

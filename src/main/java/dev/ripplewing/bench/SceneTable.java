package dev.ripplewing.bench;

import dev.ripplewing.bench.SceneResult.Frame;
import java.util.Locale;

/** One scene's result, for people. */
final class SceneTable {
    private SceneTable() {}

    static String of(SceneResult result) {
        Samples frame = result.frameTimes();
        StringBuilder table = new StringBuilder()
                .append(line(
                        "%s: %d frames, %.1f fps%n",
                        result.load().name(), result.frames().size(), 1000 / frame.mean()))
                .append(line("%-14s%10s%10s%10s%10s%10s", "ms", "mean", "p50", "p95", "p99", "max"))
                .append(row("frame", frame))
                .append(row("CPU", result.samples(Frame::cpuMillis)))
                .append(row("GPU", result.samples(Frame::gpuMillis)))
                .append(line("%n%-14s%10s%10s", "GPU pass", "p50 ms", "frames"));
        for (String pass : result.passes()) {
            table.append(line(
                    "%-14s%10.3f%10d",
                    pass, result.passMedian(pass), result.framesWith(pass).count()));
        }
        table.append(line(""))
                .append(figure("1% low: the frame at the slowest 1% mark", 1000 / frame.slowestPercentMark(), "fps"))
                .append(figure("1% low: the mean of the slowest 1%", 1000 / frame.slowestPercentMean(), "fps"))
                .append(figure("1% low: by 1% of total time", 1000 / frame.slowestPercentOfTime(), "fps"))
                .append(figure("0.1% low: the mean of the slowest 0.1%", 1000 / frame.slowestPerMilleMean(), "fps"))
                .append(line("%-44s%10d", "Stutters", result.stutters()))
                .append(figure("GPU memory", result.gpuBytes() / 0x1p20, "MiB"))
                .append(figure("Java garbage a frame", result.garbagePerFrame() / 1024.0, "KiB"));
        if (result.repeats().size() > 1) {
            table.append(figure("Spread of " + result.repeats().size() + " repeats", result.spreadPercent(), "%"));
        }
        return table.toString();
    }

    static String figure(String label, double value, String unit) {
        return line("%-44s%10.1f %s", label, value, unit);
    }

    private static String row(String label, Samples it) {
        return line(
                "%-14s%10.3f%10.3f%10.3f%10.3f%10.3f",
                label, it.mean(), it.median(), it.percentile(95), it.percentile(99), it.percentile(100));
    }

    private static String line(String format, Object... values) {
        return String.format(Locale.ROOT, format + "%n", values);
    }
}

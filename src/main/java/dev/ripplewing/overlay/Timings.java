package dev.ripplewing.overlay;

import dev.ripplewing.gpu.PassTimes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Frame and pass times. The figures are means that change twice a second, which is slow enough to read. */
public final class Timings {
    static final int HISTORY = 100;

    private static final double PERIOD_MILLIS = 500;
    private static final int FRAMES_IN_FLIGHT = 2;

    private final Deque<Double> history = new ArrayDeque<>();
    private final Map<String, Double> passSums = new LinkedHashMap<>();
    private double frameSum;
    private double gpuSum;
    private int frames;
    private int submissions;
    private double frameMillis;
    private PassTimes gpu = PassTimes.NONE;
    private int staleSubmissions;

    /** Such as "0.42 ms". */
    public static String format(double millis) {
        return String.format(Locale.ROOT, millis < 10 ? "%.2f ms" : "%.1f ms", millis);
    }

    /** Another scene has been opened, which has passes of its own. The frames in flight are still the old one's. */
    public void forgetPasses() {
        passSums.clear();
        gpuSum = 0;
        submissions = 0;
        gpu = PassTimes.NONE;
        staleSubmissions = FRAMES_IN_FLIGHT;
    }

    public void addFrame(double millis) {
        history.addLast(millis);
        if (history.size() > HISTORY) {
            history.removeFirst();
        }
        frameSum += millis;
        frames++;
        if (frameSum >= PERIOD_MILLIS) {
            publish();
        }
    }

    public void addGpu(PassTimes times) {
        if (staleSubmissions > 0) {
            staleSubmissions--;
        } else if (!times.passMillis().isEmpty()) {
            times.passMillis().forEach((pass, millis) -> passSums.merge(pass, millis, Double::sum));
            gpuSum += times.totalMillis();
            submissions++;
        }
    }

    /** Zero until the first period is over. */
    double frameMillis() {
        return frameMillis;
    }

    /** The mean for a frame, counting those that a pass did not run in. A pass keeps its place, at 0 while it rests. */
    PassTimes gpu() {
        return gpu;
    }

    /** Each recent frame's milliseconds, oldest first. */
    List<Double> history() {
        return List.copyOf(history);
    }

    private void publish() {
        if (submissions > 0) {
            Map<String, Double> means = new LinkedHashMap<>();
            passSums.forEach((pass, sum) -> means.put(pass, sum / submissions));
            gpu = new PassTimes(gpuSum / submissions, means);
        }
        frameMillis = frameSum / frames;
        passSums.replaceAll((pass, sum) -> 0.0);
        frameSum = 0;
        gpuSum = 0;
        frames = 0;
        submissions = 0;
    }
}

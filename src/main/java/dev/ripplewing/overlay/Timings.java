package dev.ripplewing.overlay;

import dev.ripplewing.gpu.PassTimes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Frame and pass times. The figures are means that change twice a second, which is slow enough to read. */
public final class Timings {
    static final int HISTORY = 100;

    private static final double PERIOD_MILLIS = 500;

    private final Deque<Double> history = new ArrayDeque<>();
    private final Map<String, Double> passSums = new LinkedHashMap<>();
    private double frameSum;
    private double gpuSum;
    private int frames;
    private int submissions;
    private double frameMillis;
    private PassTimes gpu = PassTimes.NONE;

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
        if (!times.passMillis().isEmpty()) {
            times.passMillis().forEach((pass, millis) -> passSums.merge(pass, millis, Double::sum));
            gpuSum += times.totalMillis();
            submissions++;
        }
    }

    /** Zero until the first period is over. */
    double frameMillis() {
        return frameMillis;
    }

    /** The mean for a frame, counting those that a pass did not run in. */
    PassTimes gpu() {
        return gpu;
    }

    /** Each recent frame's milliseconds, oldest first. */
    List<Double> history() {
        return List.copyOf(history);
    }

    private void publish() {
        // Passes keep their rows: at 144 Hz, whether a period's first frame has a tick in it is chance.
        Map<String, Double> means = new LinkedHashMap<>(gpu.passMillis());
        means.keySet().retainAll(passSums.keySet());
        passSums.forEach((pass, sum) -> means.put(pass, sum / submissions));
        gpu = submissions == 0 ? PassTimes.NONE : new PassTimes(gpuSum / submissions, means);
        frameMillis = frameSum / frames;
        passSums.clear();
        frameSum = 0;
        gpuSum = 0;
        frames = 0;
        submissions = 0;
    }
}

package dev.ripplewing.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Statistics of one or more times in milliseconds. */
public final class Samples {
    private final double[] sorted;

    public Samples(DoubleStream millis) {
        sorted = millis.sorted().toArray();
    }

    static double median(List<Double> millis) {
        return new Samples(millis.stream().mapToDouble(it -> it)).median();
    }

    double mean() {
        return Arrays.stream(sorted).sum() / sorted.length;
    }

    /** By nearest rank: the least sample that {@code percent} of them do not exceed. */
    double percentile(int percent) {
        return sorted[rank(percent) - 1];
    }

    double median() {
        return percentile(50);
    }

    /** The mean of the slowest hundredth, rounded up to whole samples. */
    double slowestPercentMean() {
        return meanOfSlowest(rank(1));
    }

    /** The mean of the slowest thousandth, rounded up to whole samples. */
    public double slowestPerMilleMean() {
        return meanOfSlowest((sorted.length + 999) / 1000);
    }

    /** The fastest sample of the slowest hundredth. */
    double slowestPercentMark() {
        return sorted[sorted.length - rank(1)];
    }

    /** The sample at which the slowest ones, added up, reach a hundredth of the total time. */
    double slowestPercentOfTime() {
        double left = mean() * sorted.length / 100;
        int index = sorted.length - 1;
        while (left > sorted[index]) {
            left -= sorted[index--];
        }
        return sorted[index];
    }

    /** From the least to the greatest, in percent of the mean. */
    double spreadPercent() {
        return 100 * (sorted[sorted.length - 1] - sorted[0]) / mean();
    }

    private double meanOfSlowest(int count) {
        return Arrays.stream(sorted, sorted.length - count, sorted.length).sum() / count;
    }

    private int rank(int percent) {
        return (int) ((percent * (long) sorted.length + 99) / 100);
    }
}

package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.scene.Size;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Times each fast path beside what it should be no worse than, and holds the ratio against its target. */
public final class RatioSuite {
    private static final int LARGEST_SIDE = 16384;
    private static final int LARGEST_SOFTWARE_SIDE = 2048;
    private static final int LARGEST_RAIN_SIDE = 4096;
    private static final int BUTTERFLIES = 1_000_000;
    private static final double LONGEST_SUBMISSION_MILLIS = 100;

    /** How large a load the device can take. */
    record Load(int side, int butterflies, Size frame) {
        static Load of(DeviceFacts device, DoubleSupplier gigabytesPerSecond, Size frame) {
            if (device.software()) {
                return new Load(LARGEST_SOFTWARE_SIDE, BUTTERFLIES / 50, frame);
            }
            double cellsInTime =
                    LONGEST_SUBMISSION_MILLIS * gigabytesPerSecond.getAsDouble() * 1e6 / 12 / WaterRatios.STEPS_AT_ONCE;
            double cellsInMemory = device.limits().memoryBytes() / 2.0 / 16;
            int side = Integer.highestOneBit((int) Math.sqrt(Math.min(cellsInTime, cellsInMemory)));
            return new Load(
                    Math.min(side, Math.min(LARGEST_SIDE, device.limits().imageSide())), BUTTERFLIES, frame);
        }
    }

    record Ratios(List<Ratio> rows) implements Result {
        @Override
        public List<Map<String, Object>> json() {
            return rows.stream().map(Ratio::json).toList();
        }

        @Override
        public String table() {
            return String.format(
                            Locale.ROOT,
                            "%n%-50s%10s  %-16s%10s%8s%8s%n",
                            "work",
                            "ms",
                            "baseline",
                            "ms",
                            "ratio",
                            "target")
                    + rows.stream().map(Ratio::row).collect(Collectors.joining());
        }
    }

    private RatioSuite() {}

    public static Result run(Gpu gpu, Size frame, Consumer<String> progress) {
        return run(gpu, Load.of(gpu.device().facts(), () -> CopyBandwidth.measure(gpu), frame), progress);
    }

    static Result run(Gpu gpu, Load load, Consumer<String> progress) {
        WaterRatios water = new WaterRatios(gpu);
        DrawRatios draws = new DrawRatios(gpu, load.frame());
        List<Map.Entry<String, Supplier<List<Ratio>>>> jobs = List.of(
                Map.entry("sleep, one step a tick", () -> water.sleep(load.side(), 1)),
                Map.entry("sleep, fused steps", () -> water.sleep(load.side(), WaterRatios.STEPS_AT_ONCE)),
                Map.entry("rain", () -> List.of(water.rain(Math.min(load.side(), LARGEST_RAIN_SIDE)))),
                Map.entry("butterflies", () -> List.of(draws.butterflies(load.butterflies()))),
                Map.entry("shockwaves", draws::shockwaves));
        return new Ratios(Progress.collect(rows -> {
            for (int done = 0; done < jobs.size(); done++) {
                progress.accept(Progress.bar(done, jobs.size(), jobs.get(done).getKey()));
                rows.addAll(jobs.get(done).getValue().get());
            }
        }));
    }
}

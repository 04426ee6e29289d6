package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Shutdown;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Times scenes one after another. Each has a device of its own, so it inherits nothing and leaves nothing behind. */
public final class SceneRunner {
    private static final int BAR_WIDTH = 20;

    /** {@code frames} is for each repeat. */
    public record Plan(double warmUpSeconds, int frames, int repeats) {}

    private final Gpu.Options options;
    private final Plan plan;
    private final Consumer<String> progress;

    public SceneRunner(Gpu.Options options, Plan plan, Consumer<String> progress) {
        this.options = options;
        this.plan = plan;
        this.progress = progress;
    }

    /** Exactly as it is given. */
    public SceneResult one(Workload load) {
        return time(load, false);
    }

    /** Each is lightened if the device is too slow for it. */
    public SuiteResult fitted(List<Workload> loads) {
        return collect(results -> {
            for (Workload load : loads) {
                show(results.size(), loads.size(), load);
                SceneResult result = time(load, true);
                results.add(result);
                if (!result.load().equals(load)) {
                    progress.accept(load.name() + " was lightened for this device");
                }
            }
        });
    }

    /** Each sweep ends where the device would be too slow or too small for its next step. */
    public SuiteResult sweeps(List<List<Workload>> sweeps, DeviceFacts device) {
        List<Workload> all = sweeps.stream().flatMap(List::stream).toList();
        return collect(results -> {
            for (List<Workload> sweep : sweeps) {
                double lastMillis = 0;
                for (Workload load : sweep) {
                    if (lastMillis > 0 && !(Fit.canGrow(lastMillis) && Fit.hasRoom(device, load))) {
                        progress.accept(load.name() + " and above are too much for this device");
                        break;
                    }
                    show(all.indexOf(load), all.size(), load);
                    SceneResult result = time(load, false);
                    results.add(result);
                    lastMillis = result.frameTimes().mean();
                }
            }
        });
    }

    /** Keeps what was done before a Ctrl-C. */
    private static SuiteResult collect(Consumer<List<SceneResult>> work) {
        List<SceneResult> results = new ArrayList<>();
        try {
            work.accept(results);
        } catch (Shutdown.Requested e) {
            if (results.isEmpty()) {
                throw e;
            }
        }
        return new SuiteResult(results);
    }

    private SceneResult time(Workload load, boolean fit) {
        try (Gpu gpu = Gpu.headless(options)) {
            SceneBench bench = new SceneBench(gpu, load);
            if (fit) {
                bench.fit();
            }
            bench.warmUp(plan.warmUpSeconds());
            return bench.run(plan.frames(), plan.repeats());
        }
    }

    private void show(int done, int total, Workload next) {
        int filled = BAR_WIDTH * done / total;
        progress.accept("[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + (done + 1) + "/" + total
                + " " + next.name());
    }
}

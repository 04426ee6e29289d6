package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;

/** Times scenes one after another. */
public final class SceneRunner {
    /** A repeat has {@code frames}, or {@code softwareFrames} on a software driver. */
    public record Plan(double warmUpSeconds, int frames, int softwareFrames, int repeats) {}

    private final Testbed testbed;
    private final Plan plan;
    private final Consumer<String> progress;

    public SceneRunner(Testbed testbed, Plan plan, Consumer<String> progress) {
        this.testbed = testbed;
        this.plan = plan;
        this.progress = progress;
    }

    /** Exactly as it is given. */
    public LoneScene one(Workload load) {
        long[] launchMillis = {0};
        SceneResult result = time(load, bench -> {
            bench.restart();
            launchMillis[0] = ManagementFactory.getRuntimeMXBean().getUptime();
        });
        return new LoneScene(result, launchMillis[0]);
    }

    /** Each is lightened if the device is too slow for it. */
    public SuiteResult fitted(List<Workload> loads) {
        return new SuiteResult(Progress.collect(results -> {
            for (Workload load : loads) {
                progress.accept(Progress.bar(results.size(), loads.size(), load.name()));
                SceneResult result = time(load, SceneBench::fit);
                results.add(result);
                if (!result.load().equals(load)) {
                    progress.accept(load.name() + " was lightened for this device");
                }
            }
        }));
    }

    /** Each sweep ends where the device would be too slow or too small for its next step. */
    public SuiteResult sweeps(List<List<Workload>> sweeps, DeviceFacts device) {
        List<Workload> all = sweeps.stream().flatMap(List::stream).toList();
        return new SuiteResult(Progress.collect(results -> {
            for (List<Workload> sweep : sweeps) {
                double lastMillis = 0;
                for (Workload load : sweep) {
                    if (lastMillis > 0 && !(Fit.canGrow(lastMillis) && Fit.hasRoom(device, load))) {
                        progress.accept(load.name() + " and above are too much for this device");
                        break;
                    }
                    progress.accept(Progress.bar(all.indexOf(load), all.size(), load.name()));
                    SceneResult result = time(load, bench -> {});
                    results.add(result);
                    lastMillis = result.frameTimes().mean();
                }
            }
        }));
    }

    private SceneResult time(Workload load, Consumer<SceneBench> first) {
        return testbed.open(screen -> {
            SceneBench bench = new SceneBench(screen, load);
            first.accept(bench);
            testbed.survey(screen.gpu());
            bench.warmUp(plan.warmUpSeconds());
            boolean software = screen.gpu().device().facts().software();
            return bench.run(software ? plan.softwareFrames() : plan.frames(), plan.repeats());
        });
    }
}

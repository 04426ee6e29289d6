package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Times scenes one after another. */
public final class SceneRunner {
    /** A repeat has {@code frames}, or {@code softwareFrames} on a software driver. */
    public record Plan(double warmUpSeconds, int frames, int softwareFrames, int repeats) {}

    private final BenchDevice benchDevice;
    private final Plan plan;
    private final Consumer<String> progress;

    public SceneRunner(BenchDevice benchDevice, Plan plan, Consumer<String> progress) {
        this.benchDevice = benchDevice;
        this.plan = plan;
        this.progress = progress;
    }

    /** Exactly as it is given. */
    public SingleSceneResult one(Workload load) {
        long[] launchMillis = {0};
        SceneResult result = time(load, bench -> {
            bench.restart();
            launchMillis[0] = ManagementFactory.getRuntimeMXBean().getUptime();
        });
        return new SingleSceneResult(result, launchMillis[0]);
    }

    /** What each effect adds to a frame of the scene. */
    public Result effects(Workload load) {
        return benchDevice.open(sink -> {
            EffectSuite suite = new EffectSuite(load, frames(sink), plan.repeats());
            SceneBench bench = new SceneBench(sink, suite.workload());
            benchDevice.survey(sink.gpu());
            bench.warmUp(plan.warmUpSeconds());
            bench.restart();
            return suite.run(bench, progress);
        });
    }

    /** Each is lightened if the device is too slow for it, except in what {@code keepChoices} puts back. */
    public SuiteResult fitted(List<Workload> loads, UnaryOperator<Workload> keepChoices) {
        return new SuiteResult(Progress.collect(results -> {
            for (Workload load : loads) {
                progress.accept(Progress.bar(results.size(), loads.size(), load.name()));
                SceneResult result = time(load, bench -> bench.fit(keepChoices));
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
                    if (lastMillis > 0 && !(LoadLimits.canGrow(lastMillis) && LoadLimits.hasRoom(device, load))) {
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
        return benchDevice.open(sink -> {
            SceneBench bench = new SceneBench(sink, load);
            first.accept(bench);
            benchDevice.survey(sink.gpu());
            bench.warmUp(plan.warmUpSeconds());
            return bench.run(frames(sink), plan.repeats());
        });
    }

    private int frames(FrameSink sink) {
        return sink.gpu().device().facts().software() ? plan.softwareFrames() : plan.frames();
    }
}

package dev.ripplewing.cli;

import dev.ripplewing.bench.*;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Times a scene's frames, or a suite. Needs no display.")
final class BenchCommand extends Printing {
    private static final int MOST_FRAMES = 1_000_000;
    private static final int MOST_REPEATS = 100;

    /** Drawing a larger frame would hide what a sweep varies. */
    private static final Size SOFTWARE_SWEEP_SIZE = new Size(320, 180);

    enum Suite {
        STANDARD,
        SCALING,
        KERNELS,
        PHYSICAL
    }

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(
            names = "--frames",
            paramLabel = "N",
            description =
                    "Frames to time in each repeat, after a warm-up. Default for one scene: 600, or 60 on a software driver.")
    @Nullable
    Integer frames;

    @Option(
            names = "--repeats",
            paramLabel = "N",
            description = "How often to play each scene. Default: 1, or 3 in a suite.")
    @Nullable
    Integer repeats;

    @Option(
            names = "--suite",
            paramLabel = "NAME",
            description =
                    "standard: seven named scenes. scaling: sweeps of grid, splats, shockwaves, butterflies and resolution. kernels: the classic solver's kernels, on the scene's grid and steps per tick. physical: one tick of the physical solver, on the scene's grid.")
    @Nullable
    Suite suite;

    @Option(names = "--json", paramLabel = "F", description = "Saves the results, with the device and all settings.")
    @Nullable
    Path json;

    @Option(names = "--csv", paramLabel = "F", description = "Saves a row for each frame.")
    @Nullable
    Path csv;

    @Option(names = "--mangohud", paramLabel = "F", description = "Saves the frames in MangoHud's log format.")
    @Nullable
    Path mangoHud;

    @Override
    public void run() {
        checkCounts();
        checkOutputs();
        Scene scene = scene();
        Size size = options.size();

        DeviceFacts device;
        ClockCheck clock;
        try (Gpu gpu = Gpu.headless(options.gpu())) {
            device = gpu.device().facts();
            clock = ClockCheck.measure(gpu);
        }
        if (suite == Suite.SCALING && options.size == null && device.software()) {
            size = SOFTWARE_SWEEP_SIZE;
        }
        Result result = measure(device, scene, size);
        out().println(device.name() + ", " + device.driver() + (suite == null ? ", " + size : ""));
        out().println(result.table());
        out().println(clock.verdict());
        if (json != null) {
            OutputFiles.writeText(json, Json.report(result, device, clock, scene, size, options.validate));
        }
        if (csv != null && result instanceof SceneResult timed) {
            OutputFiles.writeText(csv, timed.csv());
        }
        if (mangoHud != null && result instanceof SceneResult timed) {
            OutputFiles.writeText(mangoHud, MangoHudLog.of(timed, device));
        }
        if (Shutdown.requested()) {
            err().println("ripplewing: interrupted. These are the results so far");
        }
    }

    private Scene scene() {
        if (suite != Suite.STANDARD && suite != Suite.SCALING) {
            return options.scene();
        }
        if (Objects.requireNonNull(spec).commandLine().getParseResult().hasMatchedOption("--scene")) {
            throw new BadInputException("this suite has its own scenes. Leave out --scene or --suite");
        }
        return options.override(Scene.defaults());
    }

    private void checkCounts() {
        if (frames != null && (frames < 1 || frames > MOST_FRAMES)) {
            throw new BadInputException("--frames must be from 1 to " + MOST_FRAMES + ", not " + frames);
        }
        if (repeats == null) {
            return;
        }
        if (repeats < 1 || repeats > MOST_REPEATS) {
            throw new BadInputException("--repeats must be from 1 to " + MOST_REPEATS + ", not " + repeats);
        }
        if (frames != null && frames * repeats > MOST_FRAMES) {
            throw new BadInputException("--frames times --repeats must be at most " + MOST_FRAMES + ". Lower one");
        }
        if (suite == Suite.KERNELS || suite == Suite.PHYSICAL) {
            throw new BadInputException(
                    "--repeats is for scenes, and this suite times rounds of its own. Leave it out");
        }
    }

    private void checkOutputs() {
        if (suite != null && (csv != null || mangoHud != null)) {
            throw new BadInputException("--csv and --mangohud list the frames of one scene, not a suite. Use --json");
        }
        List<Path> files =
                Stream.of(json, csv, mangoHud).filter(Objects::nonNull).toList();
        if (files.stream().map(it -> it.toAbsolutePath().normalize()).distinct().count() < files.size()) {
            throw new BadInputException("two of --json, --csv and --mangohud name the same file. Give each its own");
        }
        files.forEach(OutputFiles::checkWritable);
    }

    private Result measure(DeviceFacts device, Scene scene, Size size) {
        boolean slow = device.software();
        if (suite == null) {
            return runner(1, slow ? 60 : 600, 1).one(new Workload(options.name, scene, size));
        }
        return switch (suite) {
            case STANDARD -> runner(1, slow ? 20 : 600, 3).fitted(Workloads.standard(size, options::override));
            case SCALING -> runner(0.3, slow ? 5 : 120, 3).sweeps(Workloads.scaling(size, options::override), device);
            case KERNELS -> onGpu(gpu -> KernelSuite.run(gpu, scene));
            case PHYSICAL -> onGpu(gpu -> PhysicalSuite.run(gpu, scene));
        };
    }

    private SceneRunner runner(double warmUpSeconds, int usualFrames, int usualRepeats) {
        var plan = new SceneRunner.Plan(
                warmUpSeconds, frames == null ? usualFrames : frames, repeats == null ? usualRepeats : repeats);
        return new SceneRunner(options.gpu(), plan, err()::println);
    }

    private Result onGpu(Function<Gpu, Result> work) {
        try (Gpu gpu = Gpu.headless(options.gpu())) {
            return work.apply(gpu);
        }
    }
}

package dev.ripplewing.cli;

import dev.ripplewing.bench.BasinSuite;
import dev.ripplewing.bench.BenchDevice;
import dev.ripplewing.bench.Conditions;
import dev.ripplewing.bench.FrameSink;
import dev.ripplewing.bench.Json;
import dev.ripplewing.bench.KernelSuite;
import dev.ripplewing.bench.MangoHudLog;
import dev.ripplewing.bench.PhysicalSuite;
import dev.ripplewing.bench.RatioSuite;
import dev.ripplewing.bench.Result;
import dev.ripplewing.bench.SceneRunner;
import dev.ripplewing.bench.SingleSceneResult;
import dev.ripplewing.bench.Workload;
import dev.ripplewing.bench.Workloads;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.window.*;
import dev.ripplewing.window.FirstThread;
import dev.ripplewing.window.PresentMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Times a scene's frames, or a suite. Needs no display, unless with --window.")
final class BenchCommand extends Subcommand implements IExitCodeGenerator {
    private static final int MOST_FRAMES = 1_000_000;
    private static final int MOST_REPEATS = 100;

    /** Drawing a larger frame would hide what a sweep varies. */
    private static final Size SOFTWARE_SWEEP_SIZE = new Size(320, 180);

    enum Suite {
        STANDARD,
        EFFECTS,
        SCALING,
        KERNELS,
        PHYSICAL,
        BASIN,
        RATIOS;

        boolean playsScenes() {
            return this == STANDARD || this == EFFECTS || this == SCALING;
        }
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
            description = "How often to play each scene. Default: 1, or 3 in the standard and scaling suites.")
    @Nullable
    Integer repeats;

    @Option(
            names = "--suite",
            paramLabel = "NAME",
            description =
                    "standard: seven named scenes. effects: what ripples, distortion and butterflies each add to a frame of the scene. scaling: sweeps of grid, splats, shockwaves, butterflies and resolution. kernels: the classic solver's kernels, on the scene's grid and steps per tick. physical: one tick of the physical solver, on the scene's grid. basin: a step of the basin solver, against the physical solver and its own targets. ratios: sleeping water, rain, butterflies and shockwaves, each against its baseline and target.")
    @Nullable
    Suite suite;

    @Option(names = "--json", paramLabel = "F", description = "Saves the results, with the device and all settings.")
    @Nullable
    Path json;

    @Option(
            names = "--label",
            paramLabel = "TEXT",
            description = "With --json: what report calls this run. Default: the file's name.")
    @Nullable
    String label;

    @Option(names = "--csv", paramLabel = "F", description = "Saves a row for each frame.")
    @Nullable
    Path csv;

    @Option(names = "--mangohud", paramLabel = "F", description = "Saves the frames in MangoHud's log format.")
    @Nullable
    Path mangoHud;

    @Option(names = "--window", description = "Presents the frames in a window, and times that too.")
    boolean windowed;

    @Option(
            names = "--present-mode",
            paramLabel = "MODE",
            description = "With --window: immediate (the default), mailbox, fifo or relaxed.")
    @Nullable
    PresentMode presentMode;

    private int status;

    @Override
    public void run() {
        checkCounts();
        checkFormats();
        checkWindow();
        if (windowed && FirstThread.relaunchNeeded()) {
            status = FirstThread.relaunch(
                    Main.class,
                    Objects.requireNonNull(spec)
                            .root()
                            .commandLine()
                            .getParseResult()
                            .originalArgs());
            return;
        }
        Scene scene = scene();
        checkFiles(scene);
        PresentMode wanted = Objects.requireNonNullElse(presentMode, PresentMode.IMMEDIATE);
        try (Owner desktop = new Owner()) {
            BenchWindow window = windowed ? new BenchWindow(desktop, options.size(), wanted, err()::println) : null;
            var benchDevice =
                    new BenchDevice(() -> window == null ? FrameSink.none(options.gpu()) : window.open(options.gpu()));
            boolean small = suite == Suite.SCALING
                    && options.size == null
                    && benchDevice.device().software();
            Size size = small ? SOFTWARE_SWEEP_SIZE : options.size();
            Result result = measure(benchDevice, scene, size);
            String mode = window == null ? null : window.modeName();
            report(
                    result,
                    new Conditions(
                            benchDevice.device(), benchDevice.clock(), scene, size, options.validate, mode, label));
        }
    }

    @Override
    public int getExitCode() {
        return status;
    }

    private void report(Result result, Conditions run) {
        out().println(run.device().name() + ", " + run.device().driver() + (suite == null ? ", " + run.frame() : "")
                + (run.presentMode() == null ? "" : ", presented in " + run.presentMode() + " mode"));
        out().println(result.table());
        out().println(run.clock().verdict());
        List<Runnable> saves = new ArrayList<>();
        Optional.ofNullable(json)
                .ifPresent(file -> saves.add(() -> OutputFiles.writeText(file, Json.report(result, run))));
        if (result instanceof SingleSceneResult timed) {
            Optional.ofNullable(csv)
                    .ifPresent(file -> saves.add(
                            () -> OutputFiles.writeText(file, timed.scene().csv())));
            Optional.ofNullable(mangoHud)
                    .ifPresent(file ->
                            saves.add(() -> OutputFiles.writeText(file, MangoHudLog.of(timed.scene(), run.device()))));
        }
        Saves.runAll(saves);
        if (Shutdown.requested()) {
            err().println("ripplewing: interrupted. These are the results so far");
        }
    }

    private Scene scene() {
        if (suite == null || suite == Suite.EFFECTS || suite == Suite.KERNELS || suite == Suite.PHYSICAL) {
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
        if (suite != null && !suite.playsScenes()) {
            throw new BadInputException(
                    "--repeats is for scenes, and this suite times rounds of its own. Leave it out");
        }
    }

    private void checkFormats() {
        if (label != null && json == null) {
            throw new BadInputException("--label is saved with the results. Add --json F, or leave the label out");
        }
        if (suite != null && (csv != null || mangoHud != null)) {
            throw new BadInputException("--csv and --mangohud list the frames of one scene, not a suite. Use --json");
        }
    }

    private void checkFiles(Scene scene) {
        List<FileConflicts.Use> outputs = Stream.of(
                        output("--json", json), output("--csv", csv), output("--mangohud", mangoHud))
                .flatMap(Optional::stream)
                .toList();
        FileConflicts.check(outputs, () -> options.inputs(scene));
        outputs.forEach(output -> OutputFiles.checkWritable(output.file()));
    }

    private static Optional<FileConflicts.Use> output(String flag, @Nullable Path file) {
        return Optional.ofNullable(file).map(it -> new FileConflicts.Use(flag, it));
    }

    private void checkWindow() {
        if (presentMode != null && !windowed) {
            throw new BadInputException("--present-mode needs --window. Add that, or leave the mode out");
        }
        if (windowed && suite != null && !suite.playsScenes()) {
            throw new BadInputException("this suite has no frames to present. Leave out --window");
        }
    }

    private Result measure(BenchDevice benchDevice, Scene scene, Size size) {
        if (suite == null) {
            return runner(benchDevice, 1, 600, 60, 1).one(Workload.withEarlyShockwave(options.name, scene, size));
        }
        return switch (suite) {
            case STANDARD ->
                runner(benchDevice, 1, 600, 20, 3)
                        .fitted(Workloads.standard(size, options::override), this::keepChoices);
            case EFFECTS -> runner(benchDevice, 1, 600, 20, 1).effects(new Workload(options.name, scene, size));
            case SCALING ->
                runner(benchDevice, 0.3, 120, 5, 3)
                        .sweeps(Workloads.scaling(size, options::override), benchDevice.device());
            case KERNELS -> benchDevice.run(gpu -> KernelSuite.run(gpu, scene));
            case PHYSICAL -> benchDevice.run(gpu -> PhysicalSuite.run(gpu, scene));
            case BASIN -> benchDevice.run(BasinSuite::run);
            case RATIOS -> benchDevice.run(gpu -> RatioSuite.run(gpu, size, err()::println));
        };
    }

    /** Puts back the {@code --size} and each {@code --set} that a suite has lowered. */
    private Workload keepChoices(Workload lightened) {
        return new Workload(
                lightened.name(),
                options.override(lightened.scene()),
                options.size == null ? lightened.size() : options.size());
    }

    private SceneRunner runner(
            BenchDevice benchDevice, double warmUpSeconds, int usual, int usualInSoftware, int usualRepeats) {
        var plan = new SceneRunner.Plan(
                warmUpSeconds,
                Objects.requireNonNullElse(frames, usual),
                Objects.requireNonNullElse(frames, usualInSoftware),
                Objects.requireNonNullElse(repeats, usualRepeats));
        return new SceneRunner(benchDevice, plan, err()::println);
    }
}

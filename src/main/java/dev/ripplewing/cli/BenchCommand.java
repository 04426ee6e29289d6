package dev.ripplewing.cli;

import dev.ripplewing.bench.*;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Times a scene's frames, or a suite. Needs no display.")
final class BenchCommand extends Printing {
    private static final int MOST_FRAMES = 1_000_000;

    enum Suite {
        KERNELS,
        PHYSICAL
    }

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Frames to time, after a warm-up. Default: 600, or 60 on a software driver.")
    @Nullable
    Integer frames;

    @Option(
            names = "--suite",
            paramLabel = "NAME",
            description =
                    "kernels: the classic solver's kernels, on the scene's grid and steps per tick. physical: one tick of the physical solver, on the scene's grid.")
    @Nullable
    Suite suite;

    @Option(names = "--json", paramLabel = "F", description = "Saves the results, with the device and all settings.")
    @Nullable
    Path json;

    @Option(names = "--csv", paramLabel = "F", description = "Saves a row for each frame.")
    @Nullable
    Path csv;

    @Override
    public void run() {
        Scene scene = options.scene();
        Size size = options.size();
        if (frames != null && (frames < 1 || frames > MOST_FRAMES)) {
            throw new BadInputException("--frames must be from 1 to " + MOST_FRAMES + ", not " + frames);
        }
        if (suite != null && csv != null) {
            throw new BadInputException("--csv lists frames, and a suite has none. Use --json");
        }
        if (json != null && json.equals(csv)) {
            throw new BadInputException("--json and --csv name the same file. Give each its own");
        }
        Stream.of(json, csv).filter(Objects::nonNull).forEach(OutputFiles::checkWritable);

        DeviceFacts device;
        Result result;
        try (Gpu gpu = Gpu.headless(options.gpu())) {
            device = gpu.device().facts();
            result = measure(gpu, scene, size);
        }
        out().println(device.name() + ", " + device.driver() + (suite == null ? ", " + size : ""));
        out().print(result.table());
        out().flush();
        if (json != null) {
            OutputFiles.writeText(json, Json.report(result, device, scene, size, options.validate));
        }
        if (csv != null && result instanceof SceneResult timed) {
            OutputFiles.writeText(csv, timed.csv());
        }
    }

    private Result measure(Gpu gpu, Scene scene, Size size) {
        if (suite == null) {
            int usual = gpu.device().facts().software() ? 60 : 600;
            return SceneBench.run(gpu, options.name, scene, size, frames == null ? usual : frames);
        }
        return switch (suite) {
            case KERNELS -> KernelSuite.run(gpu, scene);
            case PHYSICAL -> PhysicalSuite.run(gpu, scene);
        };
    }
}

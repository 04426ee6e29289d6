package dev.ripplewing.cli;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.demo.Demo;
import dev.ripplewing.demo.SceneSource;
import dev.ripplewing.gpu.Resource;
import dev.ripplewing.media.ClipFormat;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.window.FirstThread;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "demo", description = "Opens the window. The keys are listed on screen.")
final class DemoCommand extends Subcommand implements IExitCodeGenerator {
    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(names = "--x11", description = "On a Wayland desktop, opens the window through XWayland.")
    boolean x11;

    @Option(
            names = "--record",
            paramLabel = "F.toml",
            description = "On quitting, saves all that happened as a scene file, which plays it again.")
    @Nullable
    Path recording;

    private int status;

    @Override
    public void run() {
        if (FirstThread.relaunchNeeded()) {
            status = FirstThread.relaunch(
                    Main.class,
                    requireNonNull(spec).root().commandLine().getParseResult().originalArgs());
            return;
        }
        Scene scene = options.scene();
        if (recording != null) {
            if (ClipFormat.of(recording).isPresent()) {
                throw new BadInputException("--record " + recording + ": a recording is a scene file. Name it F.toml, "
                        + "and then make the clip with render --scene F.toml --frames 0..299 --out " + recording);
            }
            FileConflicts.check(List.of(new FileConflicts.Use("--record", recording)), () -> options.inputs(scene));
            OutputFiles.checkWritable(recording);
        }
        Size size = options.size == null ? null : options.size();
        var launch = new Demo.Launch(scene, source(), options::override, size, options.gpu(), x11, recording);
        Notices notices = new Notices(out(), err());
        Resource warnings = notices.showLibraryWarnings();
        try (warnings) {
            Demo.run(launch, notices);
        }
    }

    @Override
    public int getExitCode() {
        return status;
    }

    private SceneSource source() {
        return options.file()
                .map(SceneSource::of)
                .orElseGet(() -> SceneSource.preset(options.isLevelAlone() ? "level" : options.name));
    }
}

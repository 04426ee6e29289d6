package dev.ripplewing.cli;

import dev.ripplewing.bench.report.Comparison;
import dev.ripplewing.bench.report.Page;
import dev.ripplewing.bench.report.RunReader;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Shows one run of bench as a page, or compares two. Needs no GPU.")
final class ReportCommand extends Printing implements IExitCodeGenerator {
    @Parameters(
            arity = "1..2",
            paramLabel = "RUN.json",
            description = "What bench --json saved. Of two, the first is the baseline.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--html", paramLabel = "F", description = "Where to save the page.")
    @Nullable
    Path html;

    @Option(
            names = "--fail-over",
            paramLabel = "PERCENT",
            description =
                    "Exits with 1 if a scene or kernel is slower by more than this, and by more than noise explains.")
    @Nullable
    Double failOver;

    private List<String> regressions = List.of();

    @Override
    public void run() {
        checkFlags();
        Comparison comparison =
                new Comparison(files.stream().map(RunReader::read).toList());
        if (failOver != null && comparison.shared().isEmpty()) {
            throw new BadInputException(
                    "the two runs share no scene or kernel, so --fail-over has nothing to check. Time the same scene or suite in both");
        }
        if (html != null) {
            checkNotAnInput(html);
            OutputFiles.writeText(html, Page.of(comparison));
            out().println("Wrote " + html.toAbsolutePath());
        }
        if (files.size() == 2) {
            comparison.warnings().forEach(warning -> err().println("ripplewing: " + warning));
            comparison.lines().forEach(out()::println);
        }
        regressions = failOver == null ? List.of() : comparison.regressions(failOver);
        if (!regressions.isEmpty()) {
            err().println("ripplewing: slower by more than " + failOver + "%: " + String.join(", ", regressions));
        }
    }

    @Override
    public int getExitCode() {
        return regressions.isEmpty() ? 0 : 1;
    }

    private void checkFlags() {
        if (files.size() > 2) {
            throw new BadInputException("report takes one run or two, not " + files.size());
        }
        if (failOver != null && files.size() < 2) {
            throw new BadInputException("--fail-over compares two runs. Name the baseline and then the new run");
        }
        if (failOver != null && !(failOver >= 0 && Double.isFinite(failOver))) {
            throw new BadInputException("--fail-over must be a percentage of 0 or more, not " + failOver);
        }
        if (html == null && files.size() < 2) {
            throw new BadInputException("nothing to do. Give --html F, or a second run to compare with");
        }
    }

    private void checkNotAnInput(Path page) {
        try {
            for (Path file : files) {
                if (Files.exists(page) && Files.isSameFile(page, file)) {
                    throw new BadInputException(
                            "--html would replace the run " + file + ". Give the page its own name");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("could not look at " + page + ": " + e.getMessage(), e);
        }
    }
}

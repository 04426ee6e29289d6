package dev.ripplewing.cli;

import dev.ripplewing.bench.report.Comparison;
import dev.ripplewing.bench.report.Page;
import dev.ripplewing.bench.report.Run;
import dev.ripplewing.bench.report.RunReader;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IExitCodeGenerator;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Shows one run of bench as a page, or compares several. Needs no GPU.")
final class ReportCommand extends Subcommand implements IExitCodeGenerator {
    @Parameters(
            arity = "1..*",
            paramLabel = "RUN.json",
            description = "What bench --json saved. The first is the baseline.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--html", paramLabel = "F", description = "Where to save the page.")
    @Nullable
    Path html;

    @Option(
            names = "--label",
            paramLabel = "TEXT",
            description =
                    "Names a run; give one for each, in order. Default: the label that bench saved, or the file's name.")
    List<String> labels = new ArrayList<>();

    @Option(
            names = {"--fail-if-slower", "--fail-over"},
            paramLabel = "PERCENT",
            description =
                    "Exits with 1 if anything in a later run is slower than in the first by more than this, and noise does not explain the change.")
    @Nullable
    Double failOver;

    private List<String> regressions = List.of();

    @Override
    public void run() {
        checkFlags();
        Comparison comparison = new Comparison(runs());
        if (failOver != null && !comparison.unmatched().isEmpty()) {
            throw new BadInputException(
                    comparison.runs().get(0).label() + " and "
                            + comparison.unmatched().get(0)
                            + " share no scene, kernel or effect, so there is nothing to check. Time the same scene or suite in both");
        }
        if (html != null) {
            FileConflicts.check(List.of(new FileConflicts.Use("--html", html)), () -> files.stream()
                    .map(run -> new FileConflicts.Use("the run", run))
                    .toList());
            OutputFiles.writeText(html, Page.of(comparison));
            out().println("Wrote " + html.toAbsolutePath());
        }
        if (files.size() > 1) {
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

    /** Runs that would have one label are numbered. */
    private List<Run> runs() {
        List<Run> read = files.stream().map(RunReader::read).toList();
        List<String> names = labels.isEmpty() ? read.stream().map(Run::label).toList() : labels;
        return IntStream.range(0, read.size())
                .mapToObj(i -> read.get(i)
                        .labelled(names.get(i)
                                + (Collections.frequency(names, names.get(i)) > 1 ? " (" + (i + 1) + ")" : "")))
                .toList();
    }

    private void checkFlags() {
        if (!labels.isEmpty() && labels.size() != files.size()) {
            throw new BadInputException("there are " + files.size() + " run(s) and " + labels.size()
                    + " --label. Give one for each run, or none");
        }
        if (failOver != null && files.size() < 2) {
            throw new BadInputException(
                    "--fail-if-slower (--fail-over) compares two runs or more. Name the baseline and then the new run");
        }
        if (failOver != null && !(failOver >= 0 && Double.isFinite(failOver))) {
            throw new BadInputException(
                    "--fail-if-slower (--fail-over) must be a percentage of 0 or more, not " + failOver);
        }
        if (html == null && files.size() < 2) {
            throw new BadInputException("nothing to do. Give --html F, or a second run to compare with");
        }
    }
}

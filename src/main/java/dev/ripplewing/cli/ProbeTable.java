package dev.ripplewing.cli;

import dev.ripplewing.Headless;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Probe;
import dev.ripplewing.scene.Scene;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The CSV file of {@code --probes-out}: a header, and a row for each tick. */
final class ProbeTable {
    private static final MathContext FLOAT_DIGITS = new MathContext(7);
    private static final MathContext TIME_DIGITS = new MathContext(12);

    private final Path file;
    private final StringBuilder text = new StringBuilder();

    ProbeTable(Path file, Scene scene) {
        if (scene.objects().stream().noneMatch(it -> it instanceof Probe || it instanceof Body)) {
            throw new BadInputException(
                    "--probes-out: the scene has nothing to measure. Give it a [[probe]] or a [[body]]");
        }
        this.file = file;
    }

    FileConflicts.Use use() {
        return new FileConflicts.Use("--probes-out", file);
    }

    /** Before the first tick. */
    void attach(Headless renderer) {
        List<String> columns = renderer.objects().log(this::add);
        text.append(columns.stream().map(ProbeTable::cell).collect(Collectors.joining(",", "", "\n")));
    }

    void save() {
        OutputFiles.writeText(file, text.toString());
    }

    private void add(double[] row) {
        text.append(number(row[0], TIME_DIGITS));
        for (int i = 1; i < row.length; i++) {
            text.append(',').append(number(row[i], FLOAT_DIGITS));
        }
        text.append('\n');
    }

    /** Empty for what was not in the water. */
    private static String number(double value, MathContext digits) {
        return Double.isFinite(value) ? Double.toString(new BigDecimal(value, digits).doubleValue()) : "";
    }

    /** An apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String cell(String name) {
        String plain = name.matches("(?s)[=+\\-@\t\r].*") ? "'" + name : name;
        return plain.matches("(?s).*[\",\r\n].*") ? '"' + plain.replace("\"", "\"\"") + '"' : plain;
    }
}

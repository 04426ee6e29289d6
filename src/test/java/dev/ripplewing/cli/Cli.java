package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Program;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a command line in this process. */
final class Cli {
    private Cli() {}

    static void succeed(String line, Path folder) {
        Program.Outcome outcome = run(line, folder);
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }

    /** Splits at spaces, then puts {@code folder} in place of each {@code @}. */
    static Program.Outcome run(String line, Path folder) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Stream.of(line.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
        int status = Main.run(args, new PrintWriter(out), new PrintWriter(err));
        return new Program.Outcome(status, out.toString(), err.toString());
    }
}

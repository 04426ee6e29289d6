package dev.ripplewing.cli;

import dev.ripplewing.testing.Program;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs a command line in this process. */
final class Cli {
    private Cli() {}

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

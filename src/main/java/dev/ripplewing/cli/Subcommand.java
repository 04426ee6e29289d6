package dev.ripplewing.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command. Results go to {@link #out}; progress and notices go to {@link #err}. */
abstract class Subcommand implements Runnable {
    @Spec
    @Nullable
    CommandSpec spec;

    final PrintWriter out() {
        return requireNonNull(spec).commandLine().getOut();
    }

    final PrintWriter err() {
        return requireNonNull(spec).commandLine().getErr();
    }
}

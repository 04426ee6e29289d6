package dev.ripplewing.cli;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the results of a job. */
final class Saves {
    private Saves() {}

    /** One file that cannot be written does not lose the others: all are tried, and then each failure is reported. */
    static void runAll(List<Runnable> saves) {
        List<UncheckedIOException> failures = new ArrayList<>();
        for (Runnable save : saves) {
            try {
                save.run();
            } catch (UncheckedIOException e) {
                failures.add(e);
            }
        }
        if (!failures.isEmpty()) {
            String messages =
                    failures.stream().map(Throwable::getMessage).collect(Collectors.joining(System.lineSeparator()));
            throw new UncheckedIOException(messages, failures.get(0).getCause());
        }
    }
}

package dev.ripplewing.bench;

import dev.ripplewing.gpu.Shutdown;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A suite's progress bar, and its results so far. */
final class Progress {
    private static final int BAR_WIDTH = 20;

    private Progress() {}

    static String bar(int done, int total, String next) {
        int filled = BAR_WIDTH * done / total;
        return "[" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + (done + 1) + "/" + total + " " + next;
    }

    /** Returns what {@code work} adds to its list, and keeps what was done before a Ctrl-C. */
    static <T> List<T> collect(Consumer<List<T>> work) {
        List<T> results = new ArrayList<>();
        try {
            work.accept(results);
        } catch (Shutdown.Requested e) {
            if (results.isEmpty()) {
                throw e;
            }
        }
        return results;
    }
}

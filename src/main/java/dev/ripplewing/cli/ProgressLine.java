package dev.ripplewing.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows a progress bar. In a terminal it redraws itself, and a log gets a line now and then. */
final class ProgressLine implements ProgressBarConsumer {
    private static final int COLUMNS = 79;
    private static final int TERMINAL_MILLIS = 200;
    private static final int LOG_MILLIS = 30_000;

    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal came after Java 17
    private final boolean terminal = System.console() != null;

    private final PrintWriter err;
    private String shown = "";

    private ProgressLine(PrintWriter err) {
        this.err = err;
    }

    static ProgressBar open(String task, long steps, PrintWriter err) {
        ProgressLine line = new ProgressLine(err);
        return ProgressBar.builder()
                .setTaskName(task)
                .setInitialMax(steps)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(line.terminal ? TERMINAL_MILLIS : LOG_MILLIS)
                .setConsumer(line)
                .build();
    }

    @Override
    public int getMaxRenderedLength() {
        return COLUMNS;
    }

    @Override
    public synchronized void accept(String bar) {
        if (!bar.equals(shown)) {
            err.format(terminal ? "\r%s" : "%s%n", bar);
            shown = bar;
        }
    }

    @Override
    public void close() {
        if (terminal) {
            err.println();
        }
    }
}

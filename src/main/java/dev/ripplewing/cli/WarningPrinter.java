package dev.ripplewing.cli;

import java.io.PrintWriter;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** Until it is closed, prints each distinct warning of {@code System.getLogger("ripplewing")} once, as one line. */
final class WarningPrinter extends Handler {
    /** Held here, because java.util.logging forgets a logger that nothing refers to, and its handlers with it. */
    private static final Logger LIBRARY = Logger.getLogger("ripplewing");

    private final Set<String> printed = ConcurrentHashMap.newKeySet();
    private final PrintWriter err;

    private WarningPrinter(PrintWriter err) {
        this.err = err;
    }

    static WarningPrinter attach(PrintWriter err) {
        WarningPrinter printer = new WarningPrinter(err);
        printer.setLevel(Level.WARNING);
        LIBRARY.addHandler(printer);
        LIBRARY.setUseParentHandlers(false);
        return printer;
    }

    @Override
    public void publish(LogRecord warning) {
        String line = new SimpleFormatter().formatMessage(warning).replaceAll("\\s*\\R\\s*", " ");
        if (isLoggable(warning) && printed.add(line)) {
            err.println("ripplewing: " + line);
        }
    }

    @Override
    public void flush() {
        err.flush();
    }

    @Override
    public void close() {
        LIBRARY.removeHandler(this);
        LIBRARY.setUseParentHandlers(true);
    }
}

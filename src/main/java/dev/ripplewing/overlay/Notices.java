package dev.ripplewing.overlay;

import dev.ripplewing.gpu.Resource;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** The demo's messages. Each stays on screen long enough to be read, and all but a status go to the terminal too. */
public final class Notices {
    private static final double LEAST_SECONDS = 3;
    private static final double SECONDS_PER_CHARACTER = 0.06;
    private static final double FADE_SECONDS = 0.4;

    /** A longer frame is a stall, during which nothing new was shown. */
    private static final double LONGEST_FRAME_SECONDS = 1;

    private static final int MOST_SHOWN = 3;

    /** What a notice is, which decides its look. */
    enum Kind {
        STATUS,
        INFO,
        WARNING,
        ERROR
    }

    /** A notice as it shows now. */
    record Shown(Kind kind, String text, double opacity) {}

    private record Notice(Kind kind, Supplier<String> text, double until) {}

    private final PrintWriter out;
    private final PrintWriter err;
    private final Deque<Notice> newestFirst = new ArrayDeque<>();
    private double now;

    public Notices(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public void result(String message) {
        out.println(message);
        show(Kind.INFO, message);
    }

    public void info(String message) {
        err.println(message);
        show(Kind.INFO, message);
    }

    /** A slider held on a refused value fails in every frame. The terminal gets the message once. */
    public void error(String message) {
        if (shown().stream().noneMatch(it -> it.text().equals(message))) {
            err.println("ripplewing: " + message);
        }
        show(Kind.ERROR, message);
    }

    /** The answer to a key, in place of the last. It is read anew in each frame, so it can show a time still to be measured. */
    public synchronized void status(Supplier<String> text) {
        newestFirst.removeIf(it -> it.kind() == Kind.STATUS);
        newestFirst.addFirst(new Notice(Kind.STATUS, text, now + LEAST_SECONDS));
    }

    /** Until the result is closed, shows each distinct warning of the library once. The command prints them. */
    public Resource showLibraryWarnings() {
        Logger library = Logger.getLogger("ripplewing");
        Set<String> seen = ConcurrentHashMap.newKeySet();
        Handler handler = new Handler() {
            @Override
            public void publish(LogRecord warning) {
                String text = new SimpleFormatter().formatMessage(warning);
                if (isLoggable(warning) && seen.add(text)) {
                    show(Kind.WARNING, text);
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        };
        handler.setLevel(Level.WARNING);
        library.addHandler(handler);
        return () -> library.removeHandler(handler);
    }

    /** By the wall clock, however slowly the scene plays. */
    public synchronized void age(double seconds) {
        now += Math.min(seconds, LONGEST_FRAME_SECONDS);
        newestFirst.removeIf(it -> it.until() <= now);
    }

    /** Newest first. */
    synchronized List<Shown> shown() {
        return newestFirst.stream()
                .limit(MOST_SHOWN)
                .map(it -> new Shown(it.kind(), it.text().get(), Math.min(1, (it.until() - now) / FADE_SECONDS)))
                .toList();
    }

    /** Of information and of errors, only the latest stays. Warnings come several at once. */
    private synchronized void show(Kind kind, String message) {
        newestFirst.removeIf(it -> it.kind() == kind && kind != Kind.WARNING);
        newestFirst.addFirst(
                new Notice(kind, () -> message, now + LEAST_SECONDS + SECONDS_PER_CHARACTER * message.length()));
    }
}

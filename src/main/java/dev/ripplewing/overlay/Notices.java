package dev.ripplewing.overlay;

import java.io.PrintWriter;

/** What the demo has to say. Each notice goes to the terminal, and stays on screen long enough to be read. */
public final class Notices {
    private static final double LEAST_SECONDS = 3;
    private static final double SECONDS_PER_CHARACTER = 0.06;
    private static final double FADE_SECONDS = 0.4;

    private final PrintWriter out;
    private final PrintWriter err;
    private String text = "";
    private boolean error;
    private double secondsLeft;

    public Notices(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public void result(String message) {
        out.println(message);
        show(message, false);
    }

    public void info(String message) {
        err.println(message);
        show(message, false);
    }

    /** A slider held on a refused value reports an error in every frame, and the terminal hears of it once. */
    public void error(String message) {
        if (secondsLeft <= 0 || !message.equals(text)) {
            err.println("ripplewing: " + message);
        }
        show(message, true);
    }

    public void age(double seconds) {
        secondsLeft -= seconds;
    }

    void draw(Canvas canvas, Box room) {
        if (secondsLeft > 0) {
            Hud.notice(canvas, room, text, error, Math.min(1, secondsLeft / FADE_SECONDS));
        }
    }

    private void show(String message, boolean isError) {
        text = message;
        error = isError;
        secondsLeft = LEAST_SECONDS + SECONDS_PER_CHARACTER * message.length();
    }
}

package dev.ripplewing.cli;

import dev.ripplewing.scene.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Frames {@code first} to {@code last} inclusive, of a clip that starts with frame 0 at time 0. */
record FrameRange(long first, long last, double fps) {
    static final long LATEST_SECONDS = 1_000_000;

    private static final Pattern RANGE = Pattern.compile("(\\d{1,18})\\.\\.(\\d{1,18})");
    private static final double SLOWEST = 0.01;
    private static final int FASTEST = 1000;

    static FrameRange parse(String text, double fps) {
        if (!(fps >= SLOWEST && fps <= FASTEST)) {
            throw new BadInputException("--fps must be from " + SLOWEST + " to " + FASTEST + ", not " + fps);
        }
        Matcher ends = RANGE.matcher(text);
        if (!ends.matches()) {
            throw new BadInputException("--frames " + text + ": write the first frame and the last, such as 0..119");
        }
        FrameRange range = new FrameRange(Long.parseLong(ends.group(1)), Long.parseLong(ends.group(2)), fps);
        if (range.last < range.first) {
            throw new BadInputException("--frames " + text + " runs backwards. Put the lower number first");
        }
        if (range.time(range.last) > LATEST_SECONDS) {
            throw new BadInputException("--frames " + text + " must end within " + LATEST_SECONDS + " seconds");
        }
        return range;
    }

    long count() {
        return last - first + 1;
    }

    /** One division, not a running sum, so that frame 3 of 30 and frame 6 of 60 fall at the very same time. */
    double time(long frame) {
        return frame / fps;
    }
}

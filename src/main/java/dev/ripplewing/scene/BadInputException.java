package dev.ripplewing.scene;

import java.nio.file.InvalidPathException;

/** A setting, a flag or a file is wrong. The message names the cause and the fix. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** For a name that this system, or Java in this locale, cannot take as a file's. */
    public static BadInputException of(InvalidPathException e) {
        boolean ascii = e.getInput().chars().allMatch(letter -> letter < 128);
        return new BadInputException("that cannot be a file name here (" + e.getReason() + "). Use another"
                + (ascii ? "" : ", or a UTF-8 locale such as LC_ALL=C.UTF-8"));
    }

    /** The same complaint, headed by where the input came from. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage());
    }
}

package dev.ripplewing.scene;

/** A setting, a flag or a file is wrong. The message names the cause and the fix. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    /** The same complaint, headed by where the input came from. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage());
    }
}

package dev.ripplewing.overlay;

/** A line of the help: an input, what it does, and how that stands now. {@code lit} draws the eye to the state. */
public record HelpLine(String input, String action, String state, boolean lit) {
    public static HelpLine of(String input, String action) {
        return new HelpLine(input, action, "", false);
    }

    public static HelpLine toggle(String input, String action, boolean on) {
        return new HelpLine(input, action, on ? "on" : "off", on);
    }
}

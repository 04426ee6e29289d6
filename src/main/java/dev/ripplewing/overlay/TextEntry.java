package dev.ripplewing.overlay;

import dev.ripplewing.scene.Setting;

/** A value being typed into the panel. It starts out selected, so that the first character replaces it. */
public final class TextEntry {
    private static final int LONGEST = 1024;

    private final Setting<?> setting;
    private final StringBuilder text;
    private int caret;
    private boolean selected = true;
    private boolean edited;

    TextEntry(Setting<?> setting, String text) {
        this.setting = setting;
        this.text = new StringBuilder(text);
        caret = text.length();
    }

    public void type(int codePoint) {
        if (selected || text.length() < LONGEST) {
            replace(caret, Character.toString(codePoint));
        }
    }

    /** The character before the caret for -1, and the one after it for 1. */
    public void erase(int direction) {
        replace(beside(direction), "");
    }

    /** One character to the left for -1, and to the right for 1. Out of a selection, to that end of it. */
    public void step(int direction) {
        if (selected) {
            jump(direction);
        } else {
            caret = beside(direction);
        }
    }

    /** To the start for -1, and to the end for 1. */
    public void jump(int direction) {
        caret = direction < 0 ? 0 : text.length();
        selected = false;
    }

    Setting<?> setting() {
        return setting;
    }

    String text() {
        return text.toString();
    }

    /** An index into {@link #text}. */
    int caret() {
        return caret;
    }

    boolean selected() {
        return selected;
    }

    boolean edited() {
        return edited;
    }

    private int beside(int direction) {
        return caret == (direction < 0 ? 0 : text.length()) ? caret : text.offsetByCodePoints(caret, direction);
    }

    /** The selection, or else what lies between the caret and {@code other}. */
    private void replace(int other, String with) {
        int from = selected ? 0 : Math.min(caret, other);
        text.replace(from, selected ? text.length() : Math.max(caret, other), with);
        caret = from + with.length();
        selected = false;
        edited = true;
    }
}

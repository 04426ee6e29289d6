package dev.ripplewing.overlay;

import dev.ripplewing.scene.Setting;

/** A value being typed into the panel. It starts out selected, so that the first character replaces it. */
final class Entry {
    private static final int LONGEST = 1024;

    private final Setting<?> setting;
    private String text;
    private boolean selected = true;

    Entry(Setting<?> setting, String text) {
        this.setting = setting;
        this.text = text;
    }

    Setting<?> setting() {
        return setting;
    }

    String text() {
        return text;
    }

    boolean selected() {
        return selected;
    }

    void type(int codePoint) {
        if (selected || text.length() < LONGEST) {
            text = (selected ? "" : text) + Character.toString(codePoint);
            selected = false;
        }
    }

    void erase() {
        text = selected || text.isEmpty() ? "" : text.substring(0, text.offsetByCodePoints(text.length(), -1));
        selected = false;
    }
}

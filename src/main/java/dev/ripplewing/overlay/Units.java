package dev.ripplewing.overlay;

import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads a setting's unit from its description, which either opens with the unit, as in "Metres. Each drop varies" and
 * "Physical solver: N/m", or says "in" it, as in "Half the width, in frame heights".
 */
final class Units {
    /** What a description says, and what the panel shows. The first that matches counts. */
    private static final List<Map.Entry<Pattern, String>> UNITS = List.of(
            unit("metres a second|m/s(?!\\^)", "m/s"),
            unit("m/s\\^2", "m/s\u00B2"),
            unit("m\\^2/s", "m\u00B2/s"),
            unit("kg/m\\^3", "kg/m\u00B3"),
            unit("N/m", "N/m"),
            unit("metres", "m"),
            unit("radians a second", "rad/s"),
            unit("radians of \\w+ in one frame height", "rad/h"),
            unit("radians", "rad"),
            unit("degrees", "\u00B0"),
            unit("frame heights a second", "h/s"),
            unit("frame heights", "h"),
            unit("pond widths|lengths of", "\u00D7"),
            unit("hertz|ticks [a-z ]*a second", "Hz"),
            unit("\\w+ a second|a rate", "/s"),
            unit("seconds", "s"),
            unit("cells", "cells"));

    private static final Map<Setting<?>, String> OF_SETTING =
            Settings.all().stream().collect(Collectors.toMap(it -> it, it -> in(it.meaning())));

    private Units() {}

    /** Empty for a count, a share or a factor. */
    static String of(Setting<?> setting) {
        return OF_SETTING.getOrDefault(setting, "");
    }

    private static String in(String description) {
        return UNITS.stream()
                .filter(unit -> unit.getKey().matcher(description).find())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse("");
    }

    private static Map.Entry<Pattern, String> unit(String words, String symbol) {
        return Map.entry(Pattern.compile("(?i)(^|[:,] (mean )?|\\bin )(" + words + ")\\b"), symbol);
    }
}

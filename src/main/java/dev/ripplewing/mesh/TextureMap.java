package dev.ripplewing.mesh;

import dev.ripplewing.scene.Vec2;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A texture, and how a {@code map_Kd} statement lays it on: it is read at {@code uv * scale + offset}, with v up, and
 * the colour is {@code base + gain * texel}.
 *
 * @param clamped whether its edge continues beyond 0 to 1. Otherwise it repeats
 */
public record TextureMap(Path file, Vec2 scale, Vec2 offset, boolean clamped, double base, double gain) {
    static final String NUMBER = "[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,2})?";

    /** One option, which is followed by more or by the name. */
    private static final Pattern OPTION = Pattern.compile("(?i)\\G-([ost]|mm)((?:\\h++" + NUMBER + "(?=\\h)){1,3})\\h++"
            + "|\\G-(blend[uv]|bm|boost|cc|clamp|colorspace|imfchan|texres|type)\\h++(\\S++)\\h++");

    /** Reads what follows {@code map_Kd}. Empty if {@code find} has no file for the name. */
    static Optional<TextureMap> parse(String text, Function<String, Optional<Path>> find) {
        Map<String, String> options = new HashMap<>();
        Matcher option = OPTION.matcher(text);
        int name = 0;
        while (option.find()) {
            int group = option.group(1) == null ? 3 : 1;
            options.put(
                    option.group(group).toLowerCase(Locale.ROOT),
                    option.group(group + 1).strip());
            name = option.end();
        }
        Vec2 range = pair(options.get("mm"), 0, 1);
        return find.apply(text.substring(name))
                .map(file -> new TextureMap(
                        file,
                        pair(options.get("s"), 1, 1),
                        pair(options.get("o"), 0, 0),
                        "on".equalsIgnoreCase(options.get("clamp")),
                        range.x(),
                        range.y()));
    }

    private static Vec2 pair(@Nullable String numbers, double x, double y) {
        if (numbers == null) {
            return new Vec2(x, y);
        }
        String[] words = numbers.split("\\h+", -1);
        return new Vec2(Double.parseDouble(words[0]), words.length > 1 ? Double.parseDouble(words[1]) : y);
    }
}

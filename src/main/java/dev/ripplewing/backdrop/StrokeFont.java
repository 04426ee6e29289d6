package dev.ripplewing.backdrop;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.scene.Vec2;
import java.util.Map;

/** Digits and the few signs that a scale needs, as lines. It needs no font file, and so serves the library too. */
final class StrokeFont {
    /** Each pair of digits is a point on a grid 4 wide and 8 high, from the top left. A space lifts the pen. */
    private static final Map<Character, String> GLYPHS = Map.ofEntries(
            Map.entry('0', "103041473818070110"),
            Map.entry('1', "122028"),
            Map.entry('2', "0110304143070848"),
            Map.entry('3', "011030414334 24344547381807"),
            Map.entry('4', "38300646"),
            Map.entry('5', "400003334447381807"),
            Map.entry('6', "4130100107183847453404"),
            Map.entry('7', "004018"),
            Map.entry('8', "14030110304143341405071838474534"),
            Map.entry('9', "0718384741301001031444"),
            Map.entry('+', "0444 2226"),
            Map.entry('-', "0444"),
            Map.entry('.', "2828"),
            Map.entry('c', "4433130407183847"),
            Map.entry('m', "0803 0413242824334448"),
            Map.entry(' ', ""));

    private static final double GRID_HEIGHT = 8;
    private static final double ADVANCE = 6.2;

    private StrokeFont() {}

    /** {@code x} is the text's left end and {@code y} its middle, in pixels. */
    static void write(LineBatch lines, String text, double x, double y, double height) {
        double unit = height / GRID_HEIGHT;
        for (int i = 0; i < text.length(); i++) {
            Vec2 origin = new Vec2(x + i * ADVANCE * unit, y - height / 2);
            for (String stroke : requireNonNull(GLYPHS.get(text.charAt(i))).split(" ", -1)) {
                for (int at = 2; at < stroke.length(); at += 2) {
                    lines.add(point(stroke, at - 2, origin, unit), point(stroke, at, origin, unit));
                }
            }
        }
    }

    private static Vec2 point(String stroke, int at, Vec2 origin, double unit) {
        return new Vec2(
                origin.x() + unit * (stroke.charAt(at) - '0'), origin.y() + unit * (stroke.charAt(at + 1) - '0'));
    }
}

package dev.ripplewing.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Picture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextEntryTest {
    /** Arrows are {@code < >}, Home and End {@code [ ]}, Backspace and Delete {@code - +}. The bar is the caret. */
    @ParameterizedTest
    @CsvSource({
        "abc, xy, xy|",
        "abc, -, |",
        "abc, <x, x|abc",
        "abc, >x, abcx|",
        "abc, ><-x, ax|c",
        "abc, [+>x, bx|c",
        "abc, [-<]+>, abc|",
        "a\uD83E\uDD8Bb, ><<+, a|b",
    })
    void keysEditAtTheCaret(String start, String keys, String expected) {
        TextEntry entry = new TextEntry(Picture.FILE, start);
        keys.chars().forEach(key -> {
            switch (key) {
                case '<', '>' -> entry.step(key == '<' ? -1 : 1);
                case '[', ']' -> entry.jump(key == '[' ? -1 : 1);
                case '-', '+' -> entry.erase(key == '-' ? -1 : 1);
                default -> entry.type(key);
            }
        });
        assertThat(new StringBuilder(entry.text()).insert(entry.caret(), '|')).hasToString(expected);
    }
}

package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheFolderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Linux      | LANG             | C        | /home/u  | /home/u/.cache/ripplewing
            Linux      | HOME             | /other   | /home/u  | /other/.cache/ripplewing
            Linux      | XDG_CACHE_HOME   | /fast    | /home/u  | /fast/ripplewing
            Linux      | XDG_CACHE_HOME   | relative | /home/u  | /home/u/.cache/ripplewing
            Linux      | LANG             | C        | ?        | ''
            Mac OS X   | XDG_CACHE_HOME   | /fast    | /Users/u | /Users/u/Library/Caches/Ripplewing
            Windows 11 | LOCALAPPDATA     | D:\\Data | C:\\u    | D:\\Data\\Ripplewing\\Cache
            Windows 11 | RIPPLEWING_CACHE | E:\\Mine | C:\\u    | E:\\Mine
            Linux      | RIPPLEWING_CACHE | ''       | /home/u  | ''
            """)
    void eachSystemHasItsUsualPlace(String system, String variable, String value, String home, String expected) {
        assertThat(CacheFolder.of(system, Map.of(variable, value), home)).isEqualTo(expected);
    }
}

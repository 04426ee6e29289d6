package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tomlj.Toml;
import org.tomlj.TomlTable;

/** Files that release 0.1.0 wrote open whole. Never write them again with a later one. */
class StoredScenesTest {
    private static final Path STORED = Path.of("src/test/resources/release-0.1.0");

    @TempDir
    Path folder;

    /** scene.toml gives every setting of that release a value other than its default, and has every kind of event. */
    @ParameterizedTest
    @CsvSource({"scene.toml, 7", "recording.toml, 15"})
    void everyValueAndEventIsKept(String name, int events) throws IOException {
        String stored = Files.readString(STORED.resolve(name));
        for (String file : matches(stored, "(?<=\")[\\w-]+\\.(png|obj)")) {
            Files.createFile(folder.resolve(file));
        }
        Scene scene = Scene.read(Files.writeString(folder.resolve(name), stored));
        String saved = scene.toToml().replace(Toml.tomlEscape(folder + File.separator), "");

        assertThat(scene.events()).hasSize(events);
        assertThat(plain(Toml.parse(saved))).isEqualTo(plain(Toml.parse(stored)));
        assertThat(matches(saved, "\\[\\[\\w+")).isEqualTo(matches(stored, "\\[\\[\\w+"));
    }

    private static JsonNode plain(TomlTable toml) throws IOException {
        return new ObjectMapper().readTree(toml.toJson());
    }

    private static List<String> matches(String text, String regex) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}

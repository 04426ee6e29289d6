package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    private static final Path DOCS = Path.of("docs");

    @Test
    void theTableOfSettingsIsUpToDate() throws IOException {
        Path page = DOCS.resolve("settings.md");
        String table = Cli.run("settings", DOCS).out().replace(System.lineSeparator(), "\n");
        String expected = Files.readString(page).replaceFirst("(?ms)^\\|.*", "") + table;
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(page, expected);
        }
        assertThat(page)
                .as("To bring it up to date, run: mvn -q test -Dtest=DocsTest -Dgolden.update=true")
                .hasContent(expected);
    }

    @Test
    void theExampleSceneCanBeRead(@TempDir Path folder) throws IOException {
        String example =
                Files.readString(DOCS.resolve("scene-file.md")).replaceFirst("(?s).*?```toml\n(.*?)```.*", "$1");
        assertThat(Scene.read(Files.writeString(folder.resolve("pond.toml"), example))
                        .events())
                .hasSize(3);
    }
}

package dev.ripplewing.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** THIRD-PARTY.md against the finished jar and the README. */
@GpuTest
class ThirdPartyTest {
    private static final Path PAGE = Path.of("THIRD-PARTY.md");
    private static final Pattern OWN_OR_METADATA = Pattern.compile("(dev/ripplewing|shaders|presets|META-INF)/.*|.*/");

    private record Work(String name, String licence, List<String> globs) {}

    @Test
    void everyBundledFileBelongsToAListedWorkAndEveryWorkIsBundled() throws IOException {
        try (JarFile jar = new JarFile(Program.JAR.toFile())) {
            List<Path> bundled = jar.stream()
                    .map(entry -> entry.getName().replaceFirst("^META-INF/versions/\\d+/(?=.*\\.class$)", ""))
                    .filter(OWN_OR_METADATA.asMatchPredicate().negate())
                    .map(Path::of)
                    .toList();
            List<Path> unlisted = new ArrayList<>(bundled);
            for (Work work : works()) {
                for (String glob : work.globs) {
                    PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
                    assertThat(bundled.stream().anyMatch(matcher::matches))
                            .as("%s is at %s", work.name, glob)
                            .isTrue();
                    unlisted.removeIf(matcher::matches);
                }
            }
            assertThat(unlisted.stream().map(file -> file.resolveSibling("")).distinct())
                    .as("folders that THIRD-PARTY.md leaves out")
                    .isEmpty();
            assertThat(jar.getInputStream(jar.getEntry("META-INF/" + PAGE)))
                    .asString(UTF_8)
                    .isEqualTo(Files.readString(PAGE));
        }
    }

    @Test
    void eachWorkHasItsLicenceTextAndIsInTheReadme() throws IOException {
        List<String> page = Files.readAllLines(PAGE);
        List<String> readme = Files.readAllLines(Path.of("README.md"));
        assertThat(works()).isNotEmpty().allSatisfy(work -> {
            assertThat(page).contains("## " + work.licence);
            assertThat(readme).anyMatch(row -> row.startsWith("| " + work.licence + " |") && row.contains(work.name));
        });
    }

    private static List<Work> works() throws IOException {
        return Files.readAllLines(PAGE).stream()
                .filter(row -> row.endsWith("` |"))
                .map(row -> row.replace("`", "").split(" ?\\| ?", -1))
                .map(cells -> new Work(cells[1], cells[2], List.of(cells[4].split(" ", -1))))
                .toList();
    }
}

package dev.ripplewing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The manual against the tree that it describes. */
class ManualTest {
    private static final Pattern CODE = Pattern.compile("```(?:java|glsl|xml)\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https:)([^)#]+)");

    @Test
    void theLibrarysSnippetsAreInTheExample() throws IOException {
        StringBuilder example = new StringBuilder(Files.readString(Path.of("tools/example/pom.xml")));
        for (String project : List.of("example", "example-libgdx")) {
            for (Path source : filesIn("tools/" + project + "/src/main")) {
                example.append(Files.readString(source));
            }
        }
        assertThat(find(CODE, Path.of("docs/library.md")).flatMap(code -> Stream.of(code.split("// \\.\\.\\.", -1))))
                .isNotEmpty()
                .allMatch(code -> unindented(example.toString()).contains(unindented(code)), "is in the example");
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        List<Path> pages = new ArrayList<>(filesIn("docs"));
        pages.removeIf(file -> !file.toString().endsWith(".md"));
        pages.add(Path.of("README.md"));
        for (Path page : pages) {
            assertThat(find(LINK, page).map(page::resolveSibling))
                    .as("links in %s", page)
                    .allMatch(Files::exists);
        }
    }

    private static Stream<String> find(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page)).results().map(match -> match.group(1));
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private static String unindented(String code) {
        return code.strip().lines().map(String::strip).collect(joining("\n"));
    }
}

package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TroubleshootingTest {
    /** The messages are in the first column of each table, up to the section that has none. */
    @Test
    void thePageQuotesOnlyWhatTheProgramSays() throws IOException {
        StringBuilder source = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src", "main", "java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                source.append(Files.readString(file).replaceAll("\"\\s*\\+ \"", ""));
            }
        }
        List<String> quoted = Files.readAllLines(Path.of("docs", "troubleshooting.md")).stream()
                .takeWhile(line -> !line.equals("## With no message"))
                .filter(line -> line.startsWith("| `"))
                .flatMap(row -> Pattern.compile("`(.+?)`")
                        .matcher(row.substring(0, row.indexOf(" | ")))
                        .results())
                .map(match -> match.group(1))
                .toList();
        assertThat(quoted).hasSizeGreaterThan(30).allMatch(text -> source.indexOf(text) >= 0);
    }
}

package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputNamesTest {
    @Test
    void filesOfOneSecondGetDifferentNames(@TempDir Path folder) throws IOException {
        LocalDateTime now = LocalDateTime.of(2030, 1, 2, 15, 4, 5);
        for (String name : List.of("20300102-150405", "20300102-150405-2", "20300102-150405-3")) {
            assertThat(Files.createFile(OutputNames.name(folder, now, ".png")))
                    .hasFileName("ripplewing-" + name + ".png");
        }
    }
}

package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class BenchWindowTest {
    @Test
    void framesArePresentedInTheModeThatWasAskedFor(@TempDir Path folder) throws IOException {
        String line = "bench --window --present-mode fifo --validate --scene classic --size 160x90"
                + " --set water.grid=[64,64] --frames 5 --json run.json";
        try (Desktop desktop = new Desktop(folder)) {
            Program.Outcome outcome =
                    desktop.on(Program.jar(line.split(" ")).in(folder)).run();
            assertThat(outcome.status()).as(outcome.err()).isZero();
        }
        JsonNode json = new ObjectMapper().readTree(folder.resolve("run.json").toFile());
        assertThat(json.get("present_mode").asText()).isEqualTo("fifo");
        assertThat(json.at("/results/0/frames").asInt()).isEqualTo(5);
        assertThat(json.get("launch_ms").asLong()).isPositive();
    }
}

package dev.ripplewing.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class PresenterTest {
    /** In a process of its own, since GLFW finds its display in the environment. */
    @Test
    void otherSystemsAnswersEndInRecoveryOrAClearError(@TempDir Path folder) {
        try (Desktop desktop = new Desktop(folder)) {
            Program.Outcome outcome = desktop.on(Program.java(
                            SwapchainFaults.class.getName(),
                            desktop.screenFile().toString()))
                    .run();
            assertThat(outcome.err()).isEmpty();
            assertThat(outcome.status()).isZero();
        }
    }
}

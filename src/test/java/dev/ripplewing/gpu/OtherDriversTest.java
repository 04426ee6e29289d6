package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import org.junit.jupiter.api.Test;

@GpuTest
class OtherDriversTest {
    @Test
    void aFailingDriverEndsInAClearErrorAndLeaksNothing() {
        assertPasses(Program.java(Faults.class.getName(), "sample", "classic", "water.grid=[16,16]"));
    }

    @Test
    void theHabitsOfOtherDriversChangeNothing() {
        assertPasses(Program.java(Strangers.class.getName()));
    }

    private static void assertPasses(Program program) {
        Program.Outcome outcome = program.run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }
}

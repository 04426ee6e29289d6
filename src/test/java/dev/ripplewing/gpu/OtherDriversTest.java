package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import org.junit.jupiter.api.Test;

@GpuTest
class OtherDriversTest {
    @Test
    void aFailingDriverEndsInAClearErrorAndLeaksNothing() {
        assertPasses(Program.java(FaultInjection.class.getName(), "sample", "classic", "water.grid=[16,16]"));
    }

    @Test
    void theQuirksOfOtherDriversChangeNothing() {
        assertPasses(Program.java(DriverQuirks.class.getName()));
    }

    private static void assertPasses(Program program) {
        Program.Outcome outcome = program.run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }
}

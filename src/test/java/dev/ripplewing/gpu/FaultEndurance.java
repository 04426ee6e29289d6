package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class FaultEndurance {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "every classic water.grid=[16,16]",
                "sample showcase water.grid=[64,64] view.quality=low butterflies.count=5"
            })
    void anyCallMayFail(String arguments) {
        Program.Outcome outcome = Program.java(FaultInjection.class.getName(), arguments.split(" "))
                .run();
        System.out.print(outcome.out());
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }
}

package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ripplewing.media.Heights;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadbackTest {
    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.NEGATIVE_INFINITY})
    void oneHeightThatIsNotFiniteFailsTheFrame(float height) {
        assertThatThrownBy(() -> Readback.requireFinite(new Heights(3, 1, new float[] {0, 1, height}), 2.5))
                .isInstanceOf(Readback.NotFiniteException.class)
                .hasMessageContaining("not finite at 2.5 seconds");
    }
}

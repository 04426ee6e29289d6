package dev.ripplewing.media;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundsTest {
    private final Heights heights = new Heights(3, 2, new float[6]);
    private final Pixels pixels = new Pixels(3, 2, new byte[24]);

    /** The index of the last row wraps round to 2. */
    @ParameterizedTest
    @CsvSource({"3, 0", "-1, 1", "0, 2", "0, -1", "0, 1431655766"})
    void aPositionOutsideIsRefused(int x, int y) {
        assertThatIndexOutOfBoundsException().isThrownBy(() -> heights.get(x, y));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> pixels.get(x, y, 0));
    }

    @Test
    void thereAreFourChannels() {
        assertThatIndexOutOfBoundsException().isThrownBy(() -> pixels.get(1, 0, 4));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> pixels.get(1, 0, -1));
    }

    @Test
    void anArrayMustFitItsSize() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Heights(3, 2, new float[5]));
        assertThatIllegalArgumentException().isThrownBy(() -> new Pixels(-1, -1, new byte[4]));
    }
}

package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnerTest {
    @Test
    void aBuildThatFailsHalfwayDestroysWhatItMadeNewestFirst() {
        List<Long> destroyed = new ArrayList<>();
        assertThatThrownBy(() -> Owner.guard(owner -> {
                    owner.own(1, destroyed::add);
                    owner.own(2, destroyed::add);
                    throw new GpuException("halfway");
                }))
                .hasMessage("halfway");
        assertThat(destroyed).containsExactly(2L, 1L);
    }

    @Test
    void aFailureToCloseNeitherHidesTheCauseNorKeepsTheRestOpen() {
        List<Long> destroyed = new ArrayList<>();
        GpuException closing = new GpuException("closing");
        assertThatThrownBy(() -> Owner.guard(owner -> {
                    owner.own(1, destroyed::add);
                    owner.onClose(() -> {
                        throw closing;
                    });
                    throw new GpuException("the cause");
                }))
                .hasMessage("the cause")
                .hasSuppressedException(closing);
        assertThat(destroyed).containsExactly(1L);
    }
}

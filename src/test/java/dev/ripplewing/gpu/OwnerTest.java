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
}

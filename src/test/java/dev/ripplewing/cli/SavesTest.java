package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavesTest {
    @Test
    void aFailureLosesNoOtherFile() {
        List<String> saved = new ArrayList<>();
        assertThatThrownBy(() -> Saves.runAll(List.of(failing("first"), () -> saved.add("second"), failing("third"))))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContainingAll("first", "third");
        assertThat(saved).containsExactly("second");
    }

    private static Runnable failing(String message) {
        return () -> {
            throw new UncheckedIOException(message, new IOException());
        };
    }
}

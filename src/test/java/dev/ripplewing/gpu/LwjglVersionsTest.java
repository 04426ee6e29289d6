package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LwjglVersionsTest {
    private static final LwjglVersions UNKNOWN = new LwjglVersions(Map.of());

    @ParameterizedTest
    @ValueSource(strings = {"3.3.3", "3.3.6", "3.4.0", "3.10.0"})
    void oneVersionFromTheOldestOnIsAccepted(String version) {
        assertThatCode(new LwjglVersions(Map.of("lwjgl", version, "lwjgl-vma", version))::check)
                .doesNotThrowAnyException();
    }

    @Test
    void aMixtureIsSettledOnTheHostsVersionUnlessThatIsTooOld() {
        assertThatThrownBy(new LwjglVersions(Map.of("lwjgl", "3.3.3", "lwjgl-vma", "3.4.3"))::check)
                .hasMessageContainingAll("lwjgl 3.3.3", "lwjgl-vma 3.4.3", "lwjgl-bom:3.3.3");
        assertThatThrownBy(new LwjglVersions(Map.of("lwjgl", "3.2.3", "lwjgl-vma", "3.2.3"))::check)
                .hasMessageContainingAll("3.3.3 or later", "lwjgl-bom:3.4");
    }

    @Test
    void aLinkageErrorBetweenModulesIsNotCalledAMissingDriver() {
        for (LinkageError error : List.of(
                new NoSuchMethodError("MemoryUtil.memFree"),
                new NoClassDefFoundError("org/lwjgl/system/Callback$Descriptor"),
                new UnsatisfiedLinkError("'int org.lwjgl.system.JNI.callPI(long, long)'"))) {
            assertThat(Instance.explainLoadFailure(error, UNKNOWN))
                    .hasMessageContainingAll(error.getMessage(), "lwjgl-bom")
                    .hasMessageNotContaining("driver");
        }
    }

    @Test
    void aMissingLoaderIs() {
        var error = new UnsatisfiedLinkError("Failed to locate library: libvulkan.so.1");
        assertThat(Instance.explainLoadFailure(error, UNKNOWN)).hasMessageContaining("Install a graphics driver");
    }
}

package dev.ripplewing.gpu;

import static dev.ripplewing.testing.Devices.*;
import static org.assertj.core.api.Assertions.*;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceChoiceTest {
    private static final DeviceFacts OLD =
            of("GeForce GT 730", DeviceFacts.Kind.DISCRETE, NVIDIA.subgroups(), "it has Vulkan 1.2");
    private static final List<DeviceFacts> LAPTOP = List.of(LAVAPIPE, OLD, INTEL, NVIDIA);

    @Test
    void discreteComesFirstSoftwareLastAndUnusableNever() {
        assertThat(DeviceChoice.rank(LAPTOP, null)).containsExactly(3, 2, 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "2, 2", "INTEL, 2", "4090, 3", "geforce, 3", "llvm, 0"})
    void anIndexOrPartOfANamePicksOne(String wanted, int index) {
        assertThat(DeviceChoice.rank(LAPTOP, wanted)).containsExactly(index);
    }

    @Test
    void anUnknownNameListsWhatThereIs() {
        assertThatThrownBy(() -> DeviceChoice.rank(LAPTOP, "radeon"))
                .isInstanceOf(DeviceChoice.UnknownDevice.class)
                .hasMessageContainingAll("--device radeon", "2: Intel", "3: NVIDIA");
    }

    @Test
    void withNoUsableDeviceItSaysWhyAndWhatToInstall() {
        assertThatThrownBy(() -> DeviceChoice.rank(List.of(OLD), null))
                .isInstanceOf(GpuException.class)
                .hasMessageContainingAll("it has Vulkan 1.2", "mesa-vulkan-drivers");
    }

    @Test
    void portabilityIsAskedForOnlyWhereItIsListed() {
        String portability = "VK_KHR_portability_enumeration";
        assertThat(Instance.extensionsFor(List.of(), Set.of(portability))).containsExactly(portability);
        assertThat(Instance.extensionsFor(List.of("VK_KHR_surface"), Set.of("VK_KHR_surface")))
                .containsExactly("VK_KHR_surface");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "NVIDIA, 64, 1, 5000000, 7500000, 2.5",
        "AMD GCN, 64, 40, 1000, 26000, 1",
        "AMD RDNA across the sign bit, 64, 10, 9223372036854775807, -9223372036854675809, 1",
        "Intel, 36, 83.333, 0, 12000, 1",
        "Intel as its counter wraps, 36, 52.083, 68719476000, 18464, 1"
    })
    void timestampsBecomeMilliseconds(String vendor, int bits, double period, long start, long end, double millis) {
        assertThat(new DeviceFacts.Timestamps(bits, period).millisBetween(start, end))
                .as(vendor)
                .isCloseTo(millis, within(1e-4));
    }
}

package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** tools/system.sh on systems without apt, where it installs nothing. */
@GpuTest
class SystemScriptTest {
    @ParameterizedTest
    @CsvSource({
        "dnf, libvulkan1 mesa-vulkan-drivers, dnf install vulkan-loader mesa-vulkan-drivers",
        "pacman, libvulkan1 mesa-vulkan-drivers, pacman -S vulkan-icd-loader vulkan-swrast",
        "zypper, libvulkan1 mesa-vulkan-drivers, zypper install libvulkan1 libvulkan_lvp",
        "dnf, libvulkan1 x11-apps, Debian packages: libvulkan1 x11-apps",
        "nix, libvulkan1, Debian packages: libvulkan1"
    })
    void itNamesEachSystemsOwnPackages(String manager, String missing, String advice) {
        String script = "source tools/system.sh; has() { [[ $1 == " + manager + " ]]; }; install_packages " + missing;
        Program.Outcome outcome = Program.command("bash", "-c", script).run();
        assertThat(outcome.err()).endsWith(advice + "\n");
        assertThat(outcome.status()).isEqualTo(1);
    }
}

package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallAdviceTest {
    @ParameterizedTest
    @CsvSource({
        "Windows 11, '', maker of your GPU",
        "Mac OS X, '', MoltenVK",
        "Linux, ID=debian, apt-get install libvulkan1 mesa-vulkan-drivers",
        "Linux, 'ID=linuxmint;ID_LIKE=\"ubuntu debian\"', apt-get install",
        "Linux, 'ID=\"rocky\";ID_LIKE=\"rhel centos fedora\"', dnf install vulkan-loader",
        "Linux, ID=manjaro;ID_LIKE=arch, pacman -S vulkan-icd-loader",
        "Linux, 'ID=\"opensuse-tumbleweed\";ID_LIKE=\"opensuse suse\"', zypper install libvulkan1",
        "Linux, ID=nixos;VARIANT_ID=debian, Your system's packages",
        "FreeBSD, '', Your system's packages"
    })
    void eachSystemGetsItsOwn(String osName, String osReleaseLines, String expected) {
        assertThat(InstallAdvice.of(osName, osReleaseLines.replace(';', '\n')).driver())
                .contains(expected);
    }
}

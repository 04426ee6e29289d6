package dev.ripplewing.gpu;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What to install on each system when a part of Vulkan is missing. */
public enum InstallAdvice {
    WINDOWS("Get it from the maker of your GPU: AMD, Intel or NVIDIA", "Install the Vulkan SDK from vulkan.lunarg.com"),
    // LWJGL loads its own MoltenVK directly, and layers work only through a loader.
    MACOS(
            "On macOS 11 and later, that is the MoltenVK in LWJGL 3.4's natives for lwjgl-vulkan",
            "Install the Vulkan SDK from vulkan.lunarg.com and start Java with "
                    + "-Dorg.lwjgl.vulkan.libname=/usr/local/lib/libvulkan.1.dylib"),
    DEBIAN("apt-get install", "libvulkan1 mesa-vulkan-drivers", "vulkan-validationlayers"),
    FEDORA("dnf install", "vulkan-loader mesa-vulkan-drivers", "vulkan-validation-layers"),
    ARCH("pacman -S", "vulkan-icd-loader vulkan-swrast", "vulkan-validation-layers"),
    SUSE("zypper install", "libvulkan1 libvulkan_lvp", "vulkan-validationlayers"),
    OTHER(
            "Your system's packages of the Vulkan loader and of Mesa bring one that also works without a GPU",
            "Install your system's package of the Vulkan validation layers");

    private static final Pattern DISTRIBUTION = Pattern.compile("(?m)^ID(?:_LIKE)?=(.*)$");

    private final String driver;
    private final String validationLayer;

    InstallAdvice(String install, String driverPackages, String layerPackage) {
        this(
                "For one that also works without a GPU, run as root: " + install + " " + driverPackages,
                "Run as root: " + install + " " + layerPackage);
    }

    InstallAdvice(String driver, String validationLayer) {
        this.driver = driver;
        this.validationLayer = validationLayer;
    }

    public static InstallAdvice forThisSystem() {
        return of(System.getProperty("os.name"), osRelease());
    }

    /** {@code osRelease} is the text of /etc/os-release, where a distribution also names those that it derives from. */
    static InstallAdvice of(String osName, String osRelease) {
        if (osName.startsWith("Windows")) {
            return WINDOWS;
        }
        if (osName.startsWith("Mac")) {
            return MACOS;
        }
        List<String> names = DISTRIBUTION
                .matcher(osRelease.toUpperCase(Locale.ROOT))
                .results()
                .flatMap(it -> Arrays.stream(it.group(1).split("\\W+")))
                .toList();
        return Stream.of(DEBIAN, FEDORA, ARCH, SUSE)
                .filter(it -> names.contains(it.name()))
                .findFirst()
                .orElse(OTHER);
    }

    public String driver() {
        return "Install a graphics driver with Vulkan 1.3. " + driver;
    }

    String validationLayer() {
        return validationLayer;
    }

    private static String osRelease() {
        try {
            return Files.readString(Path.of("/etc/os-release"));
        } catch (IOException e) {
            return "";
        }
    }
}

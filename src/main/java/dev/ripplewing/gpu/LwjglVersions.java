package dev.ripplewing.gpu;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lwjgl.system.Configuration;

/**
 * The versions of LWJGL's modules on the class path. An engine pins the modules that it uses and leaves the rest at
 * ours, and such a mixture fails with a linkage error somewhere inside LWJGL. This names the cause beforehand.
 */
final class LwjglVersions {
    static final String OLDEST = "3.3.3";

    private static final String BUILT_WITH = "3.4.3";
    private static final String CORE = "lwjgl";
    private static final int STACK_KILOBYTES = 256;

    /** Each module that the library uses, with one of its classes. */
    private static final List<Map.Entry<String, String>> MODULES = List.of(
            Map.entry(CORE, "org.lwjgl.Version"),
            Map.entry("lwjgl-vulkan", "org.lwjgl.vulkan.VK"),
            Map.entry("lwjgl-vma", "org.lwjgl.util.vma.Vma"),
            Map.entry("lwjgl-stb", "org.lwjgl.stb.STBImage"));

    /** By module. A jar that merges its libraries loses their versions, and then this is empty. */
    private final Map<String, String> versions;

    LwjglVersions(Map<String, String> versions) {
        this.versions = versions;
    }

    static LwjglVersions onClassPath() {
        Map<String, String> versions = new LinkedHashMap<>();
        for (var module : MODULES) {
            find(module.getValue())
                    .map(Class::getPackage)
                    .filter(it -> "lwjgl.org".equals(it.getImplementationVendor()))
                    .map(Package::getSpecificationVersion)
                    .ifPresent(version -> versions.put(module.getKey(), version));
        }
        return new LwjglVersions(versions);
    }

    /** Whether this LWJGL has a class that older ones lack. */
    static boolean has(String className) {
        return find(className).isPresent();
    }

    /** Throws unless the modules are of one version, and that is {@link #OLDEST} or later. */
    void check() {
        if (Set.copyOf(versions.values()).size() > 1) {
            throw new GpuException("LWJGL's modules are of different versions" + listed() + ". " + fix());
        }
        if (versions.values().stream().anyMatch(version -> before(version, OLDEST))) {
            throw new GpuException("LWJGL " + OLDEST + " or later is needed" + listed() + ". " + fix());
        }
    }

    /** For a mixture that {@link #check} could not see. */
    GpuException explain(LinkageError cause) {
        return new GpuException("LWJGL's modules do not fit together" + listed() + ": " + cause + ". " + fix(), cause);
    }

    /**
     * Before 3.4, LWJGL lists a device's extensions on its stack of 64 KiB, which NVIDIA's list overflows. This has no
     * effect once the stack has been used.
     */
    void enlargeStackIfNeeded() {
        if (before(versions.getOrDefault(CORE, BUILT_WITH), "3.4.0") && Configuration.STACK_SIZE.get() == null) {
            Configuration.STACK_SIZE.set(STACK_KILOBYTES);
        }
    }

    static GpuException stackTooSmall(OutOfMemoryError cause) {
        return new GpuException(
                "LWJGL's stack is too small for this driver's list of extensions. Start Java with "
                        + "-Dorg.lwjgl.system.stackSize=" + STACK_KILOBYTES,
                cause);
    }

    /** The core module's version is the one that the host has chosen. */
    private String fix() {
        String core = versions.getOrDefault(CORE, BUILT_WITH);
        String bom = "org.lwjgl:lwjgl-bom:" + (before(core, OLDEST) ? BUILT_WITH : core);
        return "Give them one version. In Gradle: implementation(enforcedPlatform(\"" + bom + "\")). In Maven: import "
                + bom + " in dependencyManagement";
    }

    private String listed() {
        return versions.isEmpty()
                ? ""
                : versions.entrySet().stream()
                        .map(it -> it.getKey() + " " + it.getValue())
                        .collect(Collectors.joining(", ", " (", ")"));
    }

    private static boolean before(String version, String other) {
        return Runtime.Version.parse(version + ".1").compareTo(Runtime.Version.parse(other + ".1")) < 0;
    }

    private static Optional<Class<?>> find(String className) {
        try {
            return Optional.of(Class.forName(className, false, LwjglVersions.class.getClassLoader()));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }
}

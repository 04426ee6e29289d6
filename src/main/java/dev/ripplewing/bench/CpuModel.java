package dev.ripplewing.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The processor's name, which Java does not offer. */
final class CpuModel {
    private CpuModel() {}

    /** Its architecture, where the system does not say. */
    static String name() {
        try {
            String os = System.getProperty("os.name");
            String name = os.startsWith("Windows")
                    ? System.getenv("PROCESSOR_IDENTIFIER")
                    : os.startsWith("Mac") ? fromSysctl() : fromCpuInfo(Files.readString(Path.of("/proc/cpuinfo")));
            return name == null || name.isBlank() ? System.getProperty("os.arch") : name.strip();
        } catch (IOException e) {
            return System.getProperty("os.arch");
        }
    }

    /** Empty on the ARM kernels that list no model name. */
    static String fromCpuInfo(String text) {
        Matcher line = Pattern.compile("(?m)^model name\\s*:(.*)$").matcher(text);
        return line.find() ? line.group(1).strip() : "";
    }

    private static String fromSysctl() throws IOException {
        Process sysctl = new ProcessBuilder("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string").start();
        try (InputStream out = sysctl.getInputStream()) {
            return new String(out.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}

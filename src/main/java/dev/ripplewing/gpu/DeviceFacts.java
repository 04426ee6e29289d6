package dev.ripplewing.gpu;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a device can do, as plain data, so that decisions about hardware we do not have can be tested.
 *
 * @param problems why the device cannot be used; empty if it can
 * @param queueFamily a family with graphics and compute, and with presentation if there is a window
 */
public record DeviceFacts(
        String name,
        Kind kind,
        Vendor vendor,
        String driver,
        String apiVersion,
        List<String> problems,
        int queueFamily,
        Limits limits,
        Subgroups subgroups,
        Timestamps timestamps) {

    private static final Pattern HOPPER = Pattern.compile("\\bG?H(20|100|200|800)\\b");

    /** In order of preference. */
    public enum Kind {
        DISCRETE,
        INTEGRATED,
        VIRTUAL,
        OTHER,
        SOFTWARE
    }

    /** The maker of the hardware, whatever the driver. */
    public enum Vendor {
        AMD,
        APPLE,
        INTEL,
        NVIDIA,
        OTHER;

        static Vendor of(int pciId) {
            return switch (pciId) {
                case 0x1002 -> AMD;
                case 0x106B -> APPLE;
                case 0x8086 -> INTEL;
                case 0x10DE -> NVIDIA;
                default -> OTHER;
            };
        }
    }

    /**
     * The largest sizes that the device allows.
     *
     * @param invocations of one workgroup in all
     * @param groupWidth of one workgroup along x
     * @param groupHeight of one workgroup along y
     */
    public record Limits(
            int imageSide,
            int invocations,
            int groupWidth,
            int groupHeight,
            int sharedBytes,
            long memoryBytes,
            float anisotropy) {
        public boolean allowsWorkgroup(int width, int height) {
            return width <= groupWidth && height <= groupHeight && (long) width * height <= invocations;
        }
    }

    /**
     * What compute shaders may assume of subgroups.
     *
     * @param shuffles whether compute shaders can exchange values with neighbouring lanes
     * @param pinnable whether a compute pipeline can demand {@code size}; if not, the driver picks
     */
    public record Subgroups(int size, boolean shuffles, boolean pinnable) {}

    /** The GPU clock. {@code validBits} is zero if the queue has none. */
    public record Timestamps(int validBits, double periodNanos) {
        /** The counter wraps at {@code validBits}, about hourly on some Intel GPUs, so the difference is masked. */
        public double millisBetween(long start, long end) {
            long mask = validBits >= Long.SIZE ? -1L : (1L << validBits) - 1;
            return (double) ((end - start) & mask) * periodNanos / 1e6;
        }
    }

    public boolean usable() {
        return problems.isEmpty();
    }

    /** NVIDIA's Hopper cards can run vertex and fragment shaders on only a few of their cores, and compute shaders on all. */
    public boolean drawsSlowly() {
        return vendor == Vendor.NVIDIA && HOPPER.matcher(name).find();
    }

    public boolean software() {
        return kind == Kind.SOFTWARE;
    }
}

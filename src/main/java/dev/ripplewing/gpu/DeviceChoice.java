package dev.ripplewing.gpu;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which device to use. */
public final class DeviceChoice {

    /** The user named a device that is not there. */
    public static final class UnknownDevice extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        UnknownDevice(String message) {
            super(message);
        }
    }

    private DeviceChoice() {}

    /** Indices of the devices worth trying, best first. {@code wanted} is an index or a part of a name. */
    public static List<Integer> rank(List<DeviceFacts> devices, @Nullable String wanted) {
        List<Integer> matching = IntStream.range(0, devices.size())
                .filter(i -> wanted == null || matches(wanted, i, devices))
                .boxed()
                .toList();
        if (matching.isEmpty() && !devices.isEmpty()) {
            throw new UnknownDevice("--device " + wanted + " matches no device. Give an index or part of a name:\n"
                    + describe(devices));
        }
        List<Integer> usable = matching.stream()
                .filter(i -> devices.get(i).usable())
                .sorted(comparing(i -> devices.get(i).kind()))
                .toList();
        if (usable.isEmpty()) {
            String advice = InstallAdvice.forThisSystem().driver();
            throw new GpuException(("no usable Vulkan device. " + advice + "\n" + describe(devices)).strip());
        }
        return usable;
    }

    /** One line for each device. */
    public static String describe(List<DeviceFacts> devices) {
        return IntStream.range(0, devices.size())
                .mapToObj(i -> i + ": " + describe(devices.get(i)))
                .collect(joining("\n"));
    }

    private static String describe(DeviceFacts device) {
        String kind = device.kind().name().toLowerCase(Locale.ROOT);
        String verdict = device.usable() ? "usable" : "cannot be used: " + String.join("; ", device.problems());
        return device.name() + " [" + kind + ", Vulkan " + device.apiVersion() + ", " + device.driver() + "] "
                + verdict;
    }

    /** One or two digits are an index; more, such as 4090, are part of a name. */
    private static boolean matches(String wanted, int index, List<DeviceFacts> devices) {
        return wanted.matches("\\d{1,2}")
                ? Integer.parseInt(wanted) == index
                : devices.get(index).name().toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT));
    }
}

package dev.ripplewing.testing;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.DeviceFacts.*;
import dev.ripplewing.gpu.DeviceFacts.Vendor;
import java.util.List;

/** Hardware that the tests cannot run on, by the figures that its drivers report. */
public final class Devices {
    public static final DeviceFacts NVIDIA =
            of("NVIDIA GeForce RTX 4090", Kind.DISCRETE, Vendor.NVIDIA, new Subgroups(32, true, true));
    public static final DeviceFacts AMD =
            of("AMD Radeon RX 580", Kind.DISCRETE, Vendor.AMD, new Subgroups(64, true, true));
    public static final DeviceFacts INTEL =
            of("Intel(R) UHD Graphics", Kind.INTEGRATED, Vendor.INTEL, new Subgroups(32, true, true));
    public static final DeviceFacts APPLE =
            of("Apple M1", Kind.INTEGRATED, Vendor.APPLE, new Subgroups(32, true, false));
    public static final DeviceFacts LAVAPIPE = of("llvmpipe", Kind.SOFTWARE, new Subgroups(8, true, true));

    private Devices() {}

    public static DeviceFacts of(String name, Kind kind, Subgroups subgroups, String... problems) {
        return of(name, kind, Vendor.OTHER, subgroups, problems);
    }

    public static DeviceFacts of(String name, Kind kind, Vendor vendor, Subgroups subgroups, String... problems) {
        var limits = new Limits(16384, 1024, 1024, 1024, 32768, 4L << 30, 16);
        return new DeviceFacts(
                name, kind, vendor, "driver", "1.3", List.of(problems), 0, limits, subgroups, new Timestamps(64, 1));
    }
}

package dev.ripplewing.cli;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.DeviceChoice;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.DeviceSurvey;
import dev.ripplewing.gpu.Instance;
import dev.ripplewing.gpu.Owner;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "devices", description = "Lists the Vulkan devices, and why any cannot be used.")
final class DevicesCommand extends Subcommand {
    private static final long NO_SURFACE = 0;

    @Override
    public void run() {
        try (Owner owner = new Owner()) {
            List<DeviceFacts> devices = new Instance(owner, List.of(), null)
                    .physicalDevices().stream()
                            .map(device -> DeviceSurvey.of(device, NO_SURFACE))
                            .toList();
            int best = DeviceChoice.rank(devices, null).get(0);
            out().println(DeviceChoice.describe(devices));
            out().println("Without --device, " + best + " is used.");
        }
    }
}

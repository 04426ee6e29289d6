package dev.ripplewing.bench;

import dev.ripplewing.gpu.DeviceFacts;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scene's frames as MangoHud logs them. Some viewers go by position, so a column without a sensor holds zeros. */
public final class MangoHudLog {
    private static final String SYSTEM = "os,cpu,gpu,ram,kernel,driver,cpuscheduler";
    private static final String COLUMNS = "fps,frametime,cpu_load,cpu_power,gpu_load,cpu_temp,gpu_temp,gpu_core_clock,"
            + "gpu_mem_clock,gpu_vram_used,gpu_power,ram_used,swap_used,process_rss,cpu_mhz,elapsed";

    private MangoHudLog() {}

    public static String of(SceneResult result, DeviceFacts device) {
        String system = Stream.of(
                        System.getProperty("os.name"),
                        CpuModel.name(),
                        device.name(),
                        "0",
                        System.getProperty("os.version"),
                        device.driver(),
                        "")
                .map(text -> text.replace(",", "")) // the format has no quoting
                .collect(Collectors.joining(","));
        StringBuilder log = new StringBuilder(SYSTEM + "\n" + system + "\n" + COLUMNS + "\n");
        double gibibytes = result.gpuBytes() / 0x1p30;
        double elapsedMillis = 0;
        for (SceneResult.Frame frame : result.frames()) {
            elapsedMillis += frame.frameMillis();
            log.append(String.format(
                    Locale.ROOT,
                    "%.3f,%.6f,0,0,%.0f,0,0,0,0,%.4f,0,0,0,0,0,%.0f\n",
                    1000 / frame.frameMillis(),
                    frame.frameMillis(),
                    Math.min(100, 100 * frame.gpuMillis() / frame.frameMillis()),
                    gibibytes,
                    elapsedMillis * 1e6));
        }
        return log.toString();
    }
}

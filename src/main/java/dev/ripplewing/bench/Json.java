package dev.ripplewing.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The benchmark's JSON file. docs/benchmark.md describes it. */
public final class Json {
    private static final int VERSION = 1;

    private Json() {}

    public static String report(Result result, Conditions run) {
        DeviceFacts device = run.device();
        Map<String, Object> report = object(
                "version", VERSION,
                "date", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                "device",
                        object(
                                "name",
                                device.name(),
                                "type",
                                plain(device.kind()),
                                "driver",
                                device.driver(),
                                "vulkan",
                                device.apiVersion()),
                "jvm",
                        object(
                                "name",
                                System.getProperty("java.vm.name"),
                                "version",
                                Runtime.version().toString()),
                "system",
                        object(
                                "os",
                                System.getProperty("os.name"),
                                "version",
                                System.getProperty("os.version"),
                                "arch",
                                System.getProperty("os.arch"),
                                "cpu",
                                CpuModel.name(),
                                "cores",
                                Runtime.getRuntime().availableProcessors()),
                "size", plain(run.frame()),
                "validation", run.validated(),
                "settings", settings(run.scene()));
        if (run.label() != null) {
            report.put("label", run.label());
        }
        report.put("present_mode", Objects.requireNonNullElse(run.presentMode(), "none"));
        report.put("clock", run.clock().json());
        report.put("interrupted", Shutdown.requested());
        report.putAll(result.extras());
        report.put("results", result.json());
        try {
            return new ObjectMapper().writerWithDefaultPrettyPrinter().writeValueAsString(report) + "\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a scene was timed with. In a suite, each has its own. */
    static Map<String, Object> describe(Workload load) {
        Map<String, Object> json = object(
                "size", plain(load.size()), "events", load.scene().events().size());
        json.put("settings", settings(load.scene()));
        Workload.Point point = load.point();
        if (point != null) {
            json.put("sweep", object("name", point.sweep(), "unit", point.unit(), "value", point.value()));
        }
        return json;
    }

    /** Every key with its value. */
    public static Map<String, Object> settings(Scene scene) {
        Map<String, Object> settings = new LinkedHashMap<>();
        Settings.all().forEach(setting -> settings.put(setting.key(), plain(scene.get(setting))));
        return settings;
    }

    /** Keys and values alternate, and keep their order. */
    static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    private static Object plain(Object value) {
        if (value instanceof Size size) {
            return List.of(size.width(), size.height());
        } else if (value instanceof Vec2 vec) {
            return List.of(vec.x(), vec.y());
        } else if (value instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT);
        } else if (value instanceof Optional<?> file) {
            return file.map(Object::toString).orElse("");
        }
        return value;
    }
}

package dev.ripplewing.bench.report;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.bench.report.Run.Entry;
import dev.ripplewing.bench.report.Run.Measure;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the benchmark's JSON. It needs only names and times, but whatever else it finds must be sound. */
public final class RunReader {
    private static final int MOST_BYTES = 128 << 20;
    private static final double LARGEST = 1e15;
    private static final double SHORTEST_MILLIS = 1e-9;

    private record Field(String label, String path, double unit) {}

    private static final List<Field> FIGURES = List.of(
            new Field("Frames", "/frames", 1),
            new Field("Repeats", "/repeats", 1),
            new Field("Spread of the repeats, %", "/spread_percent", 1),
            new Field("Median frame, ms", "/frame_ms/p50", 1),
            new Field("95th percentile, ms", "/frame_ms/p95", 1),
            new Field("99th percentile, ms", "/frame_ms/p99", 1),
            new Field("Slowest frame, ms", "/frame_ms/max", 1),
            new Field("Mean fps", "/fps/mean", 1),
            new Field("1% low: at the slowest 1% mark, fps", "/fps/low_1_percent_mark", 1),
            new Field("1% low: mean of the slowest 1%, fps", "/fps/low_1_percent", 1),
            new Field("1% low: by 1% of total time, fps", "/fps/low_1_percent_time", 1),
            new Field("Stutters", "/stutters", 1),
            new Field("GPU memory, MiB", "/gpu_memory_bytes", 0x1p20),
            new Field("Java garbage a frame, KiB", "/garbage_bytes_per_frame", 0x1p10),
            new Field("Gcell steps a second", "/gcells_per_s", 1),
            new Field("Speed over copy-back", "/over_copy_back", 1),
            new Field("Baseline, ms", "/baseline_ms", 1),
            new Field("Cost over the baseline", "/ratio", 1),
            new Field("Target for that", "/target", 1));

    private final JsonNode root;

    private RunReader(JsonNode root) {
        this.root = root;
    }

    /** Throws {@link BadInputException} if the file is damaged or is something else. */
    public static Run read(Path file) {
        byte[] bytes = InputFiles.read(file, MOST_BYTES);
        try {
            var mapper = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
            return new RunReader(mapper.readTree(bytes)).run(file.toString());
        } catch (IOException e) {
            throw badFile("it is not JSON, or it is cut short").at(file.toString());
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    private Run run(String file) {
        if (!root.path("version").isInt() || !root.path("results").isArray() || !root.has("device")) {
            throw badFile("these are not Ripplewing's results");
        }
        if (root.path("version").asInt() != 1) {
            throw badFile("it is version " + root.path("version") + ", and this program reads version 1");
        }
        List<Entry> entries = IntStream.range(0, root.path("results").size())
                .mapToObj(i -> entry("/results/" + i))
                .toList();
        if (entries.isEmpty() || entries.stream().map(Entry::name).distinct().count() < entries.size()) {
            throw badFile("results is empty, or has one name twice");
        }
        Map<String, String> machine = new LinkedHashMap<>();
        machine.put("Device", text("/device/name"));
        machine.put("Driver", root.at("/device/driver").asText());
        machine.put(
                "System",
                root.at("/system/os").asText() + " " + root.at("/system/arch").asText());
        machine.put("Cores", root.at("/system/cores").asText());
        machine.put("Java", root.at("/jvm/version").asText());
        return new Run(file, root.path("date").asText(), machine, caveats(), entries);
    }

    private List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (root.path("validation").asBoolean()) {
            caveats.add("ran with validation, which slows it");
        }
        if (root.path("interrupted").asBoolean()) {
            caveats.add("was interrupted");
        }
        if (!root.at("/clock/agrees").asBoolean(true)) {
            caveats.add("has GPU times that the wall clock did not confirm");
        }
        return caveats;
    }

    private Entry entry(String at) {
        boolean kernel = has(at + "/tick_ms");
        Measure time = kernel
                ? new Measure(number(at + "/tick_ms", SHORTEST_MILLIS), numbers(at + "/rounds_ms"))
                : new Measure(number(at + "/frame_ms/mean", SHORTEST_MILLIS), numbers(at + "/batch_ms/frame"));
        Map<String, Measure> parts = new LinkedHashMap<>();
        addIfRan(parts, "CPU", numbers(at + "/batch_ms/cpu"));
        addIfRan(parts, "GPU", numbers(at + "/batch_ms/gpu"));
        Map<String, Double> figures = new LinkedHashMap<>();
        FIGURES.stream()
                .filter(field -> has(at + field.path()))
                .forEach(field -> figures.put(field.label(), number(at + field.path(), 0) / field.unit()));
        Run.Point point = has(at + "/sweep")
                ? new Run.Point(text(at + "/sweep/name"), text(at + "/sweep/unit"), number(at + "/sweep/value", 1))
                : null;
        List<Double> frames = numbers(at + "/frame_times_ms");
        return new Entry(text(at + "/name"), kernel, time, parts, passes(at), figures, frames, settings(at), point);
    }

    private Map<String, Measure> passes(String at) {
        Map<String, Measure> passes = new LinkedHashMap<>();
        root.at(at + "/batch_ms/passes")
                .properties()
                .forEach(pass -> addIfRan(
                        passes, pass.getKey(), numbers(pass.getValue(), at + "/batch_ms/passes/" + pass.getKey())));
        return passes;
    }

    private static void addIfRan(Map<String, Measure> measures, String name, List<Double> batches) {
        Measure measure = Measure.meanOf(batches);
        if (measure.millis() >= SHORTEST_MILLIS) {
            measures.put(name, measure);
        }
    }

    /** The run's settings, and over them the entry's own. */
    private Map<String, String> settings(String at) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (JsonNode holder : List.of(root, root.at(at))) {
            holder.path("settings")
                    .properties()
                    .forEach(it -> settings.put(it.getKey(), it.getValue().toString()));
            for (String key : List.of("size", "events", "present_mode")) {
                if (holder.has(key)) {
                    settings.put(key, holder.path(key).toString());
                }
            }
        }
        if (has(at + "/frames")) {
            // A scene changes as it plays, so a longer repeat times other frames.
            int repeats = Math.max(1, root.at(at + "/repeats").asInt());
            settings.put("frames", String.valueOf(root.at(at + "/frames").asInt() / repeats));
        }
        return settings;
    }

    private boolean has(String path) {
        return !root.at(path).isMissingNode();
    }

    private String text(String path) {
        if (!root.at(path).isTextual()) {
            throw badFile(path + " is missing or is not text");
        }
        return root.at(path).asText();
    }

    private double number(String path, double least) {
        return number(root.at(path), path, least);
    }

    private static double number(JsonNode node, String path, double least) {
        if (!node.isNumber() || node.asDouble() < least || node.asDouble() > LARGEST) {
            throw badFile(path + " is missing, or is not a number in range");
        }
        return node.asDouble();
    }

    private List<Double> numbers(String path) {
        return numbers(root.at(path), path);
    }

    private static List<Double> numbers(JsonNode node, String path) {
        if (!node.isArray() && !node.isMissingNode()) {
            throw badFile(path + " is not a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> number(node.path(i), path + "/" + i, 0))
                .toList();
    }

    private static BadInputException badFile(String cause) {
        return new BadInputException(cause + ". Name a file that bench --json wrote");
    }
}

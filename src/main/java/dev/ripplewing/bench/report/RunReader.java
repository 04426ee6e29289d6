package dev.ripplewing.bench.report;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ripplewing.bench.Json;
import dev.ripplewing.bench.Samples;
import dev.ripplewing.bench.report.Run.Entry;
import dev.ripplewing.bench.report.Run.Measure;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import dev.ripplewing.scene.Scene;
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

    private static final String MEAN_FPS = "Mean fps";
    private static final String LOW = "1% low, fps";
    private static final String LOWEST = "0.1% low, fps";
    private static final String COST_FROM = "At least, ms";
    private static final String COST_TO = "At most, ms";

    /** As {@link Entry#settings} spells them. */
    static final Map<String, String> DEFAULT_SETTINGS =
            settings(new ObjectMapper().<JsonNode>valueToTree(Json.settings(Scene.defaults())));

    private record Field(String label, String path, double unit, double least) {
        Field(String label, String path, double unit) {
            this(label, path, unit, 0);
        }
    }

    private static final List<Field> FIGURES = List.of(
            new Field("Frames", "/frames", 1),
            new Field("Repeats", "/repeats", 1),
            new Field("Median frame, ms", "/frame_ms/p50", 1),
            new Field("95th percentile, ms", "/frame_ms/p95", 1),
            new Field("99th percentile, ms", "/frame_ms/p99", 1),
            new Field("Slowest frame, ms", "/frame_ms/max", 1),
            new Field(MEAN_FPS, "/fps/mean", 1),
            new Field(LOW, "/fps/low_1_percent", 1),
            new Field("1% low at the slowest 1% mark, fps", "/fps/low_1_percent_mark", 1),
            new Field("1% low by 1% of total time, fps", "/fps/low_1_percent_time", 1),
            new Field("Stutters", "/stutters", 1),
            new Field("GPU memory, MiB", "/gpu_memory_bytes", 0x1p20),
            new Field("Java garbage a frame, KiB", "/garbage_bytes_per_frame", 0x1p10),
            new Field("Gcell steps a second", "/gcells_per_s", 1),
            new Field("Speed over copy-back", "/over_copy_back", 1),
            new Field("Baseline, ms", "/baseline_ms", 1),
            new Field("Cost over the baseline", "/ratio", 1),
            new Field("Target for that", "/target", 1),
            new Field(COST_FROM, "/interval_ms/0", 1, -LARGEST),
            new Field(COST_TO, "/interval_ms/1", 1, -LARGEST),
            new Field("Frame with it, ms", "/on_ms", 1),
            new Field("Frame without it, ms", "/off_ms", 1),
            new Field("Added CPU time, ms", "/cpu_cost_ms", 1, -LARGEST));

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

    /** The headings of the figures that stand beside an entry's time. */
    static List<String> mainFigures(Run.Kind kind) {
        return switch (kind) {
            case SCENE -> List.of(MEAN_FPS, LOW, LOWEST);
            case EFFECT -> List.of(COST_FROM, COST_TO);
            case KERNEL -> List.of();
        };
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
        machine.put("CPU", root.at("/system/cpu").asText());
        machine.put("Cores", root.at("/system/cores").asText());
        machine.put(
                "System",
                root.at("/system/os").asText() + " " + root.at("/system/arch").asText());
        machine.put("Java", root.at("/jvm/version").asText());
        machine.values().removeIf(String::isBlank);
        return new Run(has("/label") ? text("/label") : file, root.path("date").asText(), machine, caveats(), entries);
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
        Run.Kind kind =
                has(at + "/cost_ms") ? Run.Kind.EFFECT : has(at + "/tick_ms") ? Run.Kind.KERNEL : Run.Kind.SCENE;
        Measure time =
                switch (kind) {
                    case SCENE ->
                        new Measure(number(at + "/frame_ms/mean", SHORTEST_MILLIS), numbers(at + "/batch_ms/frame"));
                    case KERNEL -> new Measure(number(at + "/tick_ms", SHORTEST_MILLIS), numbers(at + "/rounds_ms"));
                    case EFFECT ->
                        new Measure(
                                number(at + "/cost_ms", -LARGEST),
                                numbers(root.at(at + "/rounds_ms"), at + "/rounds_ms", -LARGEST));
                };
        Map<String, Measure> parts = new LinkedHashMap<>();
        addIfRan(parts, "CPU", numbers(at + "/batch_ms/cpu"));
        addIfRan(parts, "GPU", numbers(at + "/batch_ms/gpu"));
        Run.Point point = has(at + "/sweep")
                ? new Run.Point(text(at + "/sweep/name"), text(at + "/sweep/unit"), number(at + "/sweep/value", 1))
                : null;
        List<Double> frames = numbers(at + "/frame_times_ms");
        // The standard suite has scenes of the same names as the effects.
        String name = (kind == Run.Kind.EFFECT ? "cost of " : "") + text(at + "/name");
        return new Entry(name, kind, time, parts, passes(at), figures(at, frames), frames, settings(at), point);
    }

    private Map<String, Double> figures(String at, List<Double> frames) {
        Map<String, Double> figures = new LinkedHashMap<>();
        for (Field field : FIGURES) {
            if (has(at + field.path())) {
                figures.put(field.label(), number(at + field.path(), field.least()) / field.unit());
            }
            // From the frames, since release 0.1.0 did not save it.
            if (field.label().equals(LOW) && frames.stream().anyMatch(it -> it >= SHORTEST_MILLIS)) {
                figures.put(LOWEST, 1000 / new Samples(frames.stream().mapToDouble(it -> it)).slowestPerMilleMean());
            }
        }
        if (root.at(at + "/repeats").asInt() > 1 && has(at + "/spread_percent")) {
            figures.put("Spread of the repeats, %", number(at + "/spread_percent", 0));
        }
        return figures;
    }

    private Map<String, Measure> passes(String at) {
        Map<String, Measure> passes = new LinkedHashMap<>();
        root.at(at + "/batch_ms/passes")
                .properties()
                .forEach(pass -> addIfRan(
                        passes, pass.getKey(), numbers(pass.getValue(), at + "/batch_ms/passes/" + pass.getKey(), 0)));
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
            settings.putAll(settings(holder.path("settings")));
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

    private static Map<String, String> settings(JsonNode table) {
        Map<String, String> settings = new LinkedHashMap<>();
        table.properties().forEach(it -> settings.put(it.getKey(), it.getValue().toString()));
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
        return numbers(root.at(path), path, 0);
    }

    private static List<Double> numbers(JsonNode node, String path, double least) {
        if (!node.isArray() && !node.isMissingNode()) {
            throw badFile(path + " is not a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> number(node.path(i), path + "/" + i, least))
                .toList();
    }

    private static BadInputException badFile(String cause) {
        return new BadInputException(cause + ". Name a file that bench --json wrote");
    }
}

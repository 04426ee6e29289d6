package dev.ripplewing.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Reads scene files. Every complaint names the file, the line and the key. */
final class SceneReader {
    static final int VERSION = 1;
    static final String BACKSLASH_ADVICE = "Write a path with forward slashes, or put it in 'single quotes'";

    private static final Path HERE = InputFiles.workingFolder();
    private static final Set<String> SECTIONS =
            Settings.all().stream().map(Setting::section).collect(toSet());

    /** The parser groups tables by kind. Their lines put them back in the order written. */
    private record Placed<T>(int line, T item) {
        static <T> List<T> inOrder(List<Placed<T>> all) {
            return all.stream()
                    .sorted(Comparator.comparingInt(Placed::line))
                    .map(Placed::item)
                    .toList();
        }
    }

    private final String name;
    private final Path folder;
    private final List<Placed<Event>> events = new ArrayList<>();
    private final List<Placed<SceneObject>> objects = new ArrayList<>();
    private Scene scene = Scene.defaults();

    /** From a line of the batch that is being read to that of the file. */
    private IntUnaryOperator fileLine = IntUnaryOperator.identity();

    private SceneReader(String name, Path folder) {
        this.name = name;
        this.folder = folder;
    }

    static Scene preset(String name) {
        if (!Scene.PRESETS.contains(name)) {
            throw Spelling.unknown("preset", name, Scene.PRESETS);
        }
        try (InputStream in = requireNonNull(Scene.class.getResourceAsStream("/presets/" + name + ".toml"))) {
            return new SceneReader(name, HERE).parse(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Scene file(Path file) {
        String text = new String(InputFiles.read(file, Scene.MAX_FILE_BYTES), UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new BadInputException(file + " is not UTF-8 text. A scene is a TOML file, saved as UTF-8");
        }
        return new SceneReader(file.toString(), file.toAbsolutePath().resolveSibling(""))
                .parse(text.replaceFirst("^\uFEFF", ""));
    }

    static Scene assign(Scene scene, String assignment) {
        String[] parts = assignment.split("=", 2);
        if (parts.length < 2) {
            throw new BadInputException("write KEY=VALUE, such as water.grid=[512,512]");
        }
        Setting<?> setting = Settings.named(parts[0].strip());
        TomlParseResult parsed = SceneText.parseLeniently("value = " + parts[1], setting.key());
        Object value = parsed.hasErrors() ? unquoted(setting, parts[1].strip()) : requireNonNull(parsed.get("value"));
        return set(scene, setting, setting.key(), value, HERE);
    }

    /** What TOML refuses is text, unless it is {@code True} for a flag or {@code .5} for a number. */
    private static Object unquoted(Setting<?> setting, String text) {
        if (setting.kind() instanceof Kind.Flag && text.matches("(?i)true|false")) {
            return Boolean.valueOf(text);
        }
        boolean numeric = setting.kind() instanceof Kind.Real || setting.kind() instanceof Kind.Whole;
        return numeric && text.matches("-?(\\d+\\.?\\d*|\\.\\d+)") ? Double.valueOf(text) : text;
    }

    private Scene parse(String text) {
        SceneText.parse(text, name, this::readBatch);
        return scene.plus(Placed.inOrder(events))
                .plusObjects(Placed.inOrder(objects).toArray(SceneObject[]::new));
    }

    /** One batch holds all the settings. */
    private void readBatch(TomlTable toml, IntUnaryOperator lines) {
        fileLine = lines;
        forEachKey(toml, (key, value) -> {
            if (key.equals("version")) {
                checkVersion(value);
            } else if (key.equals("base")) {
                if (!(value instanceof String preset)) {
                    throw new BadInputException("base is the name of a preset in quotes, such as \"showcase\"");
                }
                scene = preset(preset.toLowerCase(Locale.ROOT)).asBase().with(scene);
            } else if (Tables.KEYS.containsKey(key)) {
                readTables(key, value);
            } else if (value instanceof TomlTable section && (!section.isEmpty() || isSection(key))) {
                forEachKey(section, (inner, it) -> readSetting(key + "." + inner, it));
            } else if (isSection(key)) {
                throw new BadInputException(
                        key + " is one table: write [" + key + "], with its keys on the next lines");
            } else if (value instanceof TomlArray array && !array.isEmpty() && array.get(0) instanceof TomlTable) {
                throw Spelling.unknown("table", key, Tables.KEYS.keySet());
            } else {
                readSetting(key, value);
            }
        });
        checkTogether(toml);
    }

    private void readSetting(String key, Object value) {
        if (value instanceof TomlTable table && !table.isEmpty() && !UnknownKeys.isSetting(key)) {
            forEachKey(table, (inner, it) -> readSetting(key + "." + inner, it));
        } else {
            scene = set(scene, Settings.named(key), key, value, folder);
        }
    }

    private void readTables(String table, Object value) {
        if (!(value instanceof TomlArray array) || !array.toList().stream().allMatch(TomlTable.class::isInstance)) {
            throw new BadInputException("each " + table + " is a table with two brackets: write [[" + table + "]]");
        }
        for (int i = 0; i < array.size(); i++) {
            Scene[] values = {Scene.defaults()};
            forEachKey(array.getTable(i), (key, it) -> readTableKey(table, key, it, values));
            int line = array.inputPositionOf(i).line();
            try {
                if (EventKeys.TABLES.containsKey(table)) {
                    events.add(new Placed<>(fileLine.applyAsInt(line), EventKeys.toEvent(table, values[0])));
                } else {
                    objects.add(new Placed<>(fileLine.applyAsInt(line), ObjectTables.toObject(table, values[0])));
                }
            } catch (BadInputException e) {
                throw e.at(place(line));
            }
        }
    }

    private void readTableKey(String table, String key, Object value, Scene[] values) {
        if (value instanceof TomlTable section
                && (isSection(key) || (!section.isEmpty() && !UnknownKeys.isKey(table, key)))) {
            forEachKey(section, (inner, it) -> readTableKey(table, key + "." + inner, it, values));
            return;
        }
        List<Setting<?>> keys = requireNonNull(Tables.KEYS.get(table));
        Setting<?> setting = keys.stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow(() -> UnknownKeys.inEvent(table, key));
        values[0] = set(values[0], setting, table + "." + key, value, folder);
    }

    private interface KeyReader {
        void read(String key, Object value);
    }

    /** Visits keys in the file's order, and heads a complaint with the line of the innermost one. */
    private void forEachKey(TomlTable table, KeyReader reader) {
        List<String> keys = table.keySet().stream()
                .sorted(Comparator.comparingInt(key -> line(table, key)))
                .toList();
        for (String key : keys) {
            try {
                reader.read(key, requireNonNull(table.get(List.of(key))));
            } catch (BadInputException e) {
                throw String.valueOf(e.getMessage()).startsWith(name + ", line ") ? e : e.at(place(line(table, key)));
            }
        }
    }

    private static int line(TomlTable table, String key) {
        return requireNonNull(table.inputPositionOf(List.of(key))).line();
    }

    private void checkTogether(TomlTable toml) {
        try {
            Water.check(scene);
        } catch (BadInputException e) {
            Setting<?> fault = String.valueOf(e.getMessage()).startsWith(Water.EDGES.key()) ? Water.EDGES : Water.GRID;
            var position = toml.inputPositionOf(fault.key());
            throw e.at(position == null ? name : place(position.line()));
        }
    }

    private String place(int line) {
        return SceneText.place(name, fileLine.applyAsInt(line));
    }

    private static <T> Scene set(Scene scene, Setting<T> setting, String key, Object toml, Path folder) {
        T value = setting.kind().parse(key, toml, folder);
        if (value instanceof Optional<?> optional
                && optional.orElse(null) instanceof Path file
                && !(setting.equals(Picture.FILE) && Picture.isSequence(file))
                && !Files.isRegularFile(file)) {
            throw InputFiles.missing(file, "A relative path starts at " + folder.toAbsolutePath())
                    .at(key);
        }
        return scene.with(setting, value);
    }

    private static boolean isSection(String key) {
        return SECTIONS.contains(key);
    }

    private static void checkVersion(Object value) {
        if (new Kind.Whole(1, Integer.MAX_VALUE).parse("version", value, HERE) != VERSION) {
            throw new BadInputException("version is " + value + ", and this Ripplewing reads version " + VERSION
                    + ". Use a newer release, or correct the number");
        }
    }
}

package dev.ripplewing.scene;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables that a scene file may repeat, events and objects alike, and their keys. */
final class Tables {
    static final Map<String, List<Setting<?>>> KEYS = Stream.of(EventKeys.TABLES, ObjectKeys.TABLES)
            .flatMap(tables -> tables.entrySet().stream())
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private Tables() {}
}

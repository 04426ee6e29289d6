package dev.ripplewing.bench;

import java.util.List;
import java.util.Map;

/** What a benchmark measured. */
public interface Result {
    /** The entries of the report's {@code results}. */
    List<Map<String, Object>> json();

    /** Further keys for the top of the report. */
    default Map<String, Object> extras() {
        return Map.of();
    }

    /** For people. */
    String table();
}

package dev.ripplewing.mesh;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ripplewing.scene.BadInputException;
import java.util.List;
import java.util.stream.IntStream;

/** A JSON object of a glTF file. Whatever is asked of it is checked, and a complaint names its place in the file. */
record GltfObject(JsonNode json, String place) {
    static BadInputException invalid(String what) {
        return new BadInputException(what + ". This is not valid glTF: export it again");
    }

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    /** Empty if it is absent. */
    GltfObject object(String key) {
        if (has(key) && !json.get(key).isObject()) {
            throw wrong(key, "an object");
        }
        return new GltfObject(json.path(key), name(key));
    }

    List<GltfObject> objects(String key) {
        return IntStream.range(0, array(key).size())
                .mapToObj(i -> element(key, i, place))
                .toList();
    }

    /** One of an array's objects, which {@code from} refers to. */
    GltfObject element(String key, int index, String from) {
        if (index >= array(key).size()) {
            throw invalid(from + " refers to " + key + "[" + index + "], and the file has "
                    + array(key).size());
        }
        if (!array(key).get(index).isObject()) {
            throw wrong(key, "a list of objects");
        }
        return new GltfObject(array(key).get(index), name(key) + "[" + index + "]");
    }

    /** A whole number from 0 that must be there. */
    int whole(String key) {
        return whole(json.path(key), key);
    }

    int whole(String key, int fallback) {
        return has(key) ? whole(key) : fallback;
    }

    List<Integer> wholes(String key) {
        return IntStream.range(0, array(key).size())
                .mapToObj(i -> whole(array(key).get(i), key))
                .toList();
    }

    double number(String key, double fallback) {
        return has(key) ? number(json.get(key), key) : fallback;
    }

    /** As many as {@code fallback} has. */
    double[] numbers(String key, double... fallback) {
        if (has(key) && array(key).size() != fallback.length) {
            throw wrong(key, fallback.length + " numbers");
        }
        return has(key)
                ? IntStream.range(0, fallback.length)
                        .mapToDouble(i -> number(array(key).get(i), key))
                        .toArray()
                : fallback;
    }

    String text(String key, String fallback) {
        if (has(key) && !json.get(key).isTextual()) {
            throw wrong(key, "text");
        }
        return has(key) ? json.get(key).textValue() : fallback;
    }

    List<String> texts(String key) {
        return IntStream.range(0, array(key).size())
                .mapToObj(i -> array(key).get(i).asText())
                .toList();
    }

    private JsonNode array(String key) {
        if (has(key) && !json.get(key).isArray()) {
            throw wrong(key, "a list");
        }
        return json.path(key);
    }

    private int whole(JsonNode value, String key) {
        if (!value.isNumber()
                || !value.canConvertToExactIntegral()
                || !value.canConvertToInt()
                || value.intValue() < 0) {
            throw wrong(key, "a whole number from 0");
        }
        return value.intValue();
    }

    private double number(JsonNode value, String key) {
        if (!value.isNumber() || !Double.isFinite(value.doubleValue())) {
            throw wrong(key, "a finite number");
        }
        return value.doubleValue();
    }

    private BadInputException wrong(String key, String expected) {
        return invalid(name(key) + " must be " + expected);
    }

    private String name(String key) {
        return place.isEmpty() ? key : place + "." + key;
    }
}

package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;

/** The values that a setting allows, and how they are spelled in TOML. */
public abstract sealed class Kind<T> {
    static final String COMMA_ADVICE = "Write decimals with a point, not a comma, and nothing between thousands";

    /** Completes "must be ...". */
    public abstract String allowed();

    /** The value as TOML. */
    public abstract String format(T value);

    /** Converts what the TOML parser gave, or returns null if it is of the wrong type or out of range. */
    abstract @Nullable T convert(Object toml, Path folder);

    boolean accepts(T value) {
        return true;
    }

    final T parse(String key, Object toml, Path folder) {
        T value = convert(toml, folder);
        if (value == null) {
            throw refusal(key, show(toml));
        }
        return check(key, value);
    }

    final T check(String key, T value) {
        if (!accepts(value)) {
            throw refusal(key, format(value));
        }
        return value;
    }

    private BadInputException refusal(String key, String got) {
        // A pair with decimal commas parses as three or four whole numbers.
        String hint = got.matches("\"?-?\\d+,\\d+\"?|\\[-?\\d+(, -?\\d+){2,3}]")
                ? ". " + COMMA_ADVICE
                : got.matches("\"(-?[\\d.]+|true|false)\"") && !(this instanceof Choice)
                        ? ". Leave out the quotes"
                        : "";
        return new BadInputException(key + " must be " + allowed() + ", not " + Spelling.excerpt(got) + hint);
    }

    private static String show(Object toml) {
        if (toml instanceof TomlArray array) {
            return array.toList().stream().map(Kind::show).collect(joining(", ", "[", "]"));
        }
        return toml instanceof Number || toml instanceof Boolean
                ? toml.toString()
                : toml instanceof String text ? quote(text) : "a table or a date";
    }

    static String quote(String text) {
        return "\"" + Toml.tomlEscape(text) + "\"";
    }

    static String digits(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : String.valueOf(value);
    }

    /** True or false. */
    public static final class Flag extends Kind<Boolean> {
        @Override
        public String allowed() {
            return "true or false";
        }

        @Override
        public String format(Boolean value) {
            return value.toString();
        }

        @Override
        @Nullable
        Boolean convert(Object toml, Path folder) {
            return toml instanceof Boolean flag ? flag : null;
        }
    }

    /** A number in a closed range. */
    public static final class Real extends Kind<Double> {
        public final double min;
        public final double max;

        Real(double min, double max) {
            this.min = min;
            this.max = max;
        }

        @Override
        public String allowed() {
            return "a number from " + digits(min) + " to " + digits(max);
        }

        @Override
        public String format(Double value) {
            return digits(value);
        }

        @Override
        @Nullable
        Double convert(Object toml, Path folder) {
            return toml instanceof Number number ? number.doubleValue() : null;
        }

        @Override
        boolean accepts(Double value) {
            return value >= min && value <= max;
        }
    }

    /** A whole number in a closed range. */
    public static final class Whole extends Kind<Integer> {
        public final int min;
        public final int max;

        Whole(int min, int max) {
            this.min = min;
            this.max = max;
        }

        @Override
        public String allowed() {
            return "a whole number from " + min + " to " + max;
        }

        @Override
        public String format(Integer value) {
            return value.toString();
        }

        @Override
        @Nullable
        Integer convert(Object toml, Path folder) {
            return toml instanceof Number number && number.doubleValue() == number.intValue()
                    ? number.intValue()
                    : null;
        }

        @Override
        boolean accepts(Integer value) {
            return value >= min && value <= max;
        }
    }

    /** One of an enum's constants, by its name in any case. */
    public static final class Choice<E extends Enum<E>> extends Kind<E> {
        public final List<E> options;

        Choice(Class<E> type) {
            options = Arrays.asList(type.getEnumConstants());
        }

        @Override
        public String allowed() {
            return options.stream().map(this::format).collect(joining(" or "));
        }

        @Override
        public String format(E value) {
            return quote(value.name().toLowerCase(Locale.ROOT));
        }

        @Override
        @Nullable
        E convert(Object toml, Path folder) {
            return options.stream()
                    .filter(option ->
                            toml instanceof String name && option.name().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElse(null);
        }
    }

    /** Two numbers of one kind. */
    static final class Pair<N, T> extends Kind<T> {
        interface Join<N, T> {
            T of(N first, N second);
        }

        interface Split<N, T> {
            List<N> of(T pair);
        }

        private final Kind<N> each;
        private final Join<N, T> join;
        private final Split<N, T> split;

        private Pair(Kind<N> each, Join<N, T> join, Split<N, T> split) {
            this.each = each;
            this.join = join;
            this.split = split;
        }

        static Kind<Size> size(int min, int max) {
            return new Pair<>(new Whole(min, max), Size::new, size -> List.of(size.width(), size.height()));
        }

        static Kind<Vec2> vec2(double min, double max) {
            return new Pair<>(new Real(min, max), Vec2::new, vec -> List.of(vec.x(), vec.y()));
        }

        @Override
        public String allowed() {
            return "a pair [x, y], each " + each.allowed();
        }

        @Override
        public String format(T value) {
            return split.of(value).stream().map(each::format).collect(joining(", ", "[", "]"));
        }

        @Override
        @Nullable
        T convert(Object toml, Path folder) {
            if (!(toml instanceof TomlArray array) || array.size() != 2) {
                return null;
            }
            N first = each.convert(array.get(0), folder);
            N second = each.convert(array.get(1), folder);
            return first == null || second == null ? null : join.of(first, second);
        }

        @Override
        boolean accepts(T value) {
            return split.of(value).stream().allMatch(each::accepts);
        }
    }

    /** Three numbers in one range. */
    static final class Triple extends Kind<Vec3> {
        private final Real each;

        Triple(double min, double max) {
            each = new Real(min, max);
        }

        @Override
        public String allowed() {
            return "three numbers [x, y, z], each " + each.allowed();
        }

        @Override
        public String format(Vec3 value) {
            return Stream.of(value.x(), value.y(), value.z()).map(each::format).collect(joining(", ", "[", "]"));
        }

        @Override
        @Nullable
        Vec3 convert(Object toml, Path folder) {
            return toml instanceof TomlArray array
                            && array.size() == 3
                            && array.get(0) instanceof Number x
                            && array.get(1) instanceof Number y
                            && array.get(2) instanceof Number z
                    ? new Vec3(x.doubleValue(), y.doubleValue(), z.doubleValue())
                    : null;
        }

        @Override
        boolean accepts(Vec3 value) {
            return Stream.of(value.x(), value.y(), value.z()).allMatch(each::accepts);
        }
    }

    /** Any text. */
    static final class Text extends Kind<String> {
        @Override
        public String allowed() {
            return "text in quotes";
        }

        @Override
        public String format(String value) {
            return quote(value);
        }

        @Override
        @Nullable
        String convert(Object toml, Path folder) {
            return toml instanceof String text ? text : null;
        }

        @Override
        boolean accepts(String value) {
            requireNonNull(value, "name");
            return true;
        }
    }

    /** A file, relative to the scene file's folder. An empty name means none. */
    static final class File extends Kind<Optional<Path>> {
        @Override
        public String allowed() {
            return "a file name in quotes";
        }

        @Override
        public String format(Optional<Path> value) {
            return quote(value.map(Path::toString).orElse(""));
        }

        @Override
        @SuppressWarnings("NullableOptional") // empty is a value, null a refusal
        @Nullable
        Optional<Path> convert(Object toml, Path folder) {
            if (!(toml instanceof String name)) {
                return null;
            }
            if (name.isEmpty()) {
                return Optional.empty();
            }
            if (name.chars().anyMatch(Character::isISOControl)) {
                throw new BadInputException(
                        "the file name " + quote(name) + " holds an escape. " + SceneReader.BACKSLASH_ADVICE);
            }
            try {
                return Optional.of(folder.resolve(name).toAbsolutePath().normalize());
            } catch (InvalidPathException e) {
                throw BadInputException.of(e);
            }
        }
    }
}

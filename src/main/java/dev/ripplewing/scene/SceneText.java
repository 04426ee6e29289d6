package dev.ripplewing.scene;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Parses a scene's text as TOML, or says which line is at fault and what was probably meant. */
final class SceneText {
    private static final int MOST_EVENTS = 500_000;
    private static final int LONGEST_LINE = 65_536;

    private static final Pattern POSITION = Pattern.compile("(?<=at )line ([1-9]\\d{0,6})(?=, column)");

    private record Mistake(Pattern line, String advice) {
        Mistake(String line, String advice) {
            this(Pattern.compile(line), advice);
        }
    }

    private static final List<Mistake> MISTAKES = List.of(
            new Mistake("^```", "Delete this line, which only marked the text as code where it was copied from"),
            new Mistake(
                    "\u00A0",
                    "The line holds a no-break space, as text copied from a web page may. Type its spaces again"),
            new Mistake("^[^#=]*=\\s*(\\[[^#;]*;|-?\\d+,\\d)", Kind.COMMA_ADVICE),
            new Mistake("^[^#\"]*\".*\\\\", SceneReader.BACKSLASH_ADVICE),
            new Mistake("^[^#=]*=[^#\"']*?((?<!\\d)\\.\\d|\\d\\.(?!\\d))", "Write a digit on each side of the point"),
            new Mistake("^[^#=]*=[^#\"']*\u2212", "Type the minus sign again, as -"),
            new Mistake(
                    "^[^#=]*=\\s*[\\p{L}\u2018\u201C\u201D\u201E]",
                    "Text goes in straight \"quotes\", and true and false are lower case"));

    private SceneText() {}

    /** Hands over the scene a batch at a time, each with the map from its lines to those of the file. */
    static void parse(String text, String name, BiConsumer<TomlTable, IntUnaryOperator> reader) {
        checkLimits(text, name);
        TomlBatches.forEach(text, batch -> {
            TomlParseResult toml = parseLeniently(batch.text(), name);
            // Truncating can only cause an error at the end.
            Optional<TomlParseError> error = toml.errors().stream()
                    .findFirst()
                    .filter(it -> !batch.isTruncated() || it.position().line() < batch.lineCount());
            if (error.isPresent()) {
                throw complaint(error.orElseThrow(), batch, text, name);
            }
            reader.accept(toml, batch::documentLine);
            if (batch.isTruncated()) {
                throw new BadInputException(
                                "this value is far longer than any setting takes. Check its brackets and quotes")
                        .at(place(name, batch.documentLine(batch.lineCount())));
            }
        });
    }

    /** Leaves errors of syntax in the result. */
    static TomlParseResult parseLeniently(String text, String name) {
        try {
            return Toml.parse(text);
        } catch (StackOverflowError e) {
            throw new BadInputException("brackets are nested too deeply. No setting needs more than one pair").at(name);
        }
    }

    static String place(String name, int line) {
        return name + ", line " + line;
    }

    /** An event is a {@code [[table]]} or an inline one. */
    private static void checkLimits(String text, String name) {
        int number = 0;
        long events = 0;
        for (var lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            number++;
            if (line.length() > LONGEST_LINE) {
                throw new BadInputException("the line is over the limit of " + LONGEST_LINE
                                + " characters. A scene is a TOML file, with a key or an event on each line")
                        .at(place(name, number));
            }
            events += line.startsWith("[[")
                    ? 1
                    : line.chars().filter(it -> it == '{').count();
            if (events > MOST_EVENTS) {
                throw new BadInputException("the scene is over the limit of " + MOST_EVENTS
                                + " events. For many drops, use rain.rate")
                        .at(place(name, number));
            }
        }
    }

    private static BadInputException complaint(
            TomlParseError error, TomlBatches.Batch batch, String text, String name) {
        int number = batch.documentLine(error.position().line());
        String line = text.lines().skip(number - 1L).findFirst().orElse("").strip();
        String advice = MISTAKES.stream()
                .filter(mistake -> mistake.line().matcher(line).find())
                .map(mistake -> ". " + mistake.advice())
                .findFirst()
                .orElse("");
        String cause = POSITION.matcher(Spelling.excerpt(String.valueOf(error.getMessage())))
                .replaceAll(it -> "line " + batch.documentLine(Integer.parseInt(it.group(1))));
        return new BadInputException("cannot read `" + Spelling.excerpt(line) + "`: " + cause + advice)
                .at(place(name, number));
    }
}

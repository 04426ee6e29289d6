package dev.ripplewing.scene;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;

/** Parses a scene's text as TOML, or says which line is at fault and what was probably meant. */
final class SceneText {
    private static final int MOST_EVENTS = 500_000;
    private static final int LONGEST_LINE = 65_536;

    /** The parser takes about a second for a megabyte, and reads on to the end whatever it meets. */
    private static final int HEAD_CHARS = 16_384;

    private record Slip(Pattern line, String advice) {
        Slip(String line, String advice) {
            this(Pattern.compile(line), advice);
        }
    }

    private static final List<Slip> SLIPS = List.of(
            new Slip(
                    "\u00A0",
                    "The line holds a no-break space, as text copied from a web page may. Type its spaces again"),
            new Slip("^[^#=]*=\\s*(\\[[^#;]*;|-?\\d+,\\d)", Kind.COMMA_ADVICE),
            new Slip("^[^#\"]*\".*\\\\", SceneReader.BACKSLASH_ADVICE),
            new Slip("^[^#=]*=[^#\"']*?((?<!\\d)\\.\\d|\\d\\.(?!\\d))", "Write a digit on each side of the point"),
            new Slip("^[^#=]*=[^#\"']*\u2212", "Type the minus sign again, as -"),
            new Slip(
                    "^[^#=]*=\\s*[\\p{L}\u2018\u201C\u201D\u201E]",
                    "Text goes in straight \"quotes\", and true and false are lower case"));

    private SceneText() {}

    static TomlParseResult parse(String text, String name) {
        checkLimits(text, name);
        if (text.length() > HEAD_CHARS) {
            // So a large file of another kind is refused at once. Cutting can only cause an error at the cut.
            String head = text.substring(0, text.lastIndexOf('\n', HEAD_CHARS) + 1);
            long lines = head.lines().count();
            Optional<TomlParseError> error = parseLeniently(head, name).errors().stream()
                    .findFirst()
                    .filter(it -> it.position().line() < lines);
            if (error.isPresent()) {
                throw complaint(error.orElseThrow(), head, name);
            }
        }
        TomlParseResult toml = parseLeniently(text, name);
        if (toml.hasErrors()) {
            throw complaint(toml.errors().get(0), text, name);
        }
        return toml;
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

    private static BadInputException complaint(TomlParseError error, String text, String name) {
        int number = error.position().line();
        String line = text.lines().skip(number - 1L).findFirst().orElse("").strip();
        String advice = SLIPS.stream()
                .filter(slip -> slip.line().matcher(line).find())
                .map(slip -> ". " + slip.advice())
                .findFirst()
                .orElse("");
        String cause = Spelling.excerpt(String.valueOf(error.getMessage()));
        return new BadInputException("cannot read `" + Spelling.excerpt(line) + "`: " + cause + advice)
                .at(place(name, number));
    }
}

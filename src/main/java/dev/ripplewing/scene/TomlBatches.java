package dev.ripplewing.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/**
 * Cuts a TOML document into small ones, because the parser, which complaints need for each key's line, takes over a hundred times a text's size in memory. Only a
 * list at the top level can be long, be it of {@code [[tables]]} or inline, so its items go into batches. All else
 * stays together, with an item of each list, so that the parser still sees a name that is defined twice.
 */
final class TomlBatches {
    private static final int BATCH_CHARS = 16_384;
    private static final int MOST_CHARS = 262_144;

    private static final String KEY = "[ \\t]*+([\\w-]++|\"[^\"\\n]*+\"|'[^'\\n]*+')[ \\t]*+";
    private static final Pattern ITEM_HEADER = Pattern.compile("[ \\t]*+\\[\\[" + KEY + "]]");
    private static final Pattern HEADER = Pattern.compile("[ \\t]*+\\[\\[?" + KEY);
    private static final Pattern INLINE_LIST = Pattern.compile(KEY + "=[ \\t]*+\\[");
    private static final Pattern COMMENT = Pattern.compile("#[\\t\\P{Cntrl}]*+");

    /** TOML's four kinds of string, closed or not. */
    private static final Pattern STRING = Pattern.compile(
            "\"{3}(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"{0,5}" + "|'{3}(?:[^']++|'(?!''))*+'{0,5}"
                    + "|\"(?:[^\"\\\\\\n]++|\\\\[^\\n])*+\"?|'[^'\\n]*+'?",
            Pattern.DOTALL);

    /** Some lines of the document, without its comments. */
    static final class Batch {
        private final StringBuilder text = new StringBuilder();
        private final List<Integer> lines = new ArrayList<>();
        private boolean truncated;

        String text() {
            return text.toString();
        }

        /** The line of the document that is this line of the batch. Both count from 1. */
        int documentLine(int line) {
            return lines.get(Math.min(line, lines.size()) - 1);
        }

        /** Whether it grew too long with no place to cut it, and so ends in mid-statement. */
        boolean isTruncated() {
            return truncated;
        }

        int lineCount() {
            return lines.size();
        }

        private void add(String line, int number) {
            text.append(line).append('\n');
            lines.add(number);
        }
    }

    private final String text;
    private final Consumer<Batch> reader;
    private final Matcher matcher;
    private final Batch rest = new Batch();

    /** By a list's name, the batch that holds its last item. A table such as {@code [change.rain]} adds to that item. */
    private final Map<String, Batch> lastItems = new HashMap<>();

    private Batch current = rest;
    private boolean topLevel = true;

    /** The opening of the inline list that is being read, such as {@code drop = [}. */
    private @Nullable String listOpening;

    private int line = 1;

    /** Where the text begins that is in no batch yet. */
    private int pending;

    private TomlBatches(String text, Consumer<Batch> reader) {
        this.text = text;
        this.reader = reader;
        matcher = STRING.matcher(text);
    }

    /** The items of one line come in order. {@code reader} must throw if a batch {@linkplain Batch#isTruncated is truncated}. */
    static void forEach(String text, Consumer<Batch> reader) {
        new TomlBatches(text, reader).split();
    }

    private void split() {
        int depth = 0;
        startStatement(0);
        for (int at = 0; at < text.length(); at++) {
            switch (text.charAt(at)) {
                case '[', '{' -> depth++;
                case ']', '}' -> depth--;
                case '"', '\'' -> at = skipString(at) - 1;
                case '#' -> {
                    take(at);
                    pending = endOf(COMMENT, at);
                    at = pending - 1;
                }
                case ',' -> {
                    if (depth == 1 && listOpening != null && current.text.length() + at - pending > BATCH_CHARS) {
                        cutList(listOpening, at + 1);
                    }
                }
                case '\n' -> {
                    take(at);
                    pending++;
                    line++;
                    if (depth == 0) {
                        startStatement(pending);
                    }
                }
                default -> {}
            }
        }
        take(text.length());
        endList();
        reader.accept(rest);
        lastItems.values().stream().filter(batch -> batch != rest).forEach(reader);
    }

    private void startStatement(int at) {
        endList();
        if (startsWith(ITEM_HEADER, at)) {
            topLevel = false;
            current = lastItems.compute(name(), (name, last) -> batchAfter(last));
        } else if (startsWith(HEADER, at)) {
            topLevel = false;
            current = lastItems.getOrDefault(name(), rest);
        } else if (topLevel && startsWith(INLINE_LIST, at)) {
            listOpening = matcher.group();
            current = new Batch();
        }
    }

    private Batch batchAfter(@Nullable Batch last) {
        if (last == null || last.text.length() < BATCH_CHARS) {
            return last == null ? rest : last;
        }
        if (last != rest) {
            reader.accept(last);
        }
        return new Batch();
    }

    private void cutList(String opening, int at) {
        take(at);
        current.add("]", line);
        reader.accept(current);
        current = new Batch();
        current.add(opening, line);
    }

    private void endList() {
        if (listOpening != null) {
            rest.text.append(current.text);
            rest.lines.addAll(current.lines);
            current = rest;
            listOpening = null;
        }
    }

    /** The lines of a string are kept as they are, blank ones too. */
    private int skipString(int start) {
        int end = endOf(STRING, start);
        for (int at = start; at < end; at++) {
            if (text.charAt(at) == '\n') {
                add(text.substring(pending, at));
                pending = at + 1;
                line++;
            }
        }
        return end;
    }

    private void take(int end) {
        String piece = text.substring(pending, end).stripTrailing();
        if (!piece.isEmpty()) {
            add(piece);
        }
        pending = end;
    }

    private void add(String piece) {
        current.add(piece, line);
        if (current.text.length() > MOST_CHARS) {
            current.truncated = true;
            reader.accept(current);
        }
    }

    private boolean startsWith(Pattern pattern, int at) {
        return matcher.usePattern(pattern).region(at, text.length()).lookingAt();
    }

    private int endOf(Pattern pattern, int at) {
        return startsWith(pattern, at) ? matcher.end() : at + 1;
    }

    /** The key just matched, without its quotes. */
    private String name() {
        String key = matcher.group(1);
        if (key.contains("\\")) {
            return Toml.parse(key + "=0").keySet().stream().findFirst().orElse(key);
        }
        return key.startsWith("\"") || key.startsWith("'") ? key.substring(1, key.length() - 1) : key;
    }
}

package dev.ripplewing.scene;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
    private static final int LONGEST_SHOWN = 100;

    private Spelling() {}

    static BadInputException unknown(String what, String name, Collection<String> known) {
        String typed = excerpt(name);
        String lower = typed.toLowerCase(Locale.ROOT);
        // A name that is right but in the wrong table is as near as one wrong letter.
        String nearest = Collections.min(
                known,
                Comparator.comparingInt(
                        it -> Math.min(2 * distance(lower, it), 3 + 4 * distance(leaf(lower), leaf(it)))));
        return new BadInputException("unknown " + what + " " + typed + ". Did you mean " + nearest + "?");
    }

    /** As much of what the user wrote as a message can hold. */
    static String excerpt(String text) {
        return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    }

    private static String leaf(String key) {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    /** Levenshtein's: the fewest insertions, deletions and replacements. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[b.length()];
    }
}

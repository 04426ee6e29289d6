package dev.ripplewing.scene;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/** Suggests what a misspelt name was meant to be. */
final class Spelling {
    private static final int LONGEST_SHOWN = 100;

    private Spelling() {}

    static BadInputException unknown(String what, String name, Collection<String> known) {
        return new BadInputException("unknown " + what + " " + excerpt(name) + ". "
                + nearest(name, known)
                        .map(Spelling::suggest)
                        .orElseGet(() -> "Use one of " + String.join(", ", new TreeSet<>(known))));
    }

    static String suggest(String name) {
        return "Did you mean " + name + "?";
    }

    /** Empty if no name is near enough to be a likely typing mistake or abbreviation. */
    static Optional<String> nearest(String name, Collection<String> known) {
        String typed = excerpt(name).toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(it -> resembles(leaf(typed), leaf(it)) || distance(typed, it) <= 1)
                .min(Comparator.comparingInt(it -> distance(typed, it) + 3 * distance(leaf(typed), leaf(it))));
    }

    private static boolean resembles(String typed, String known) {
        boolean part =
                Math.min(typed.length(), known.length()) >= 4 && (known.contains(typed) || typed.contains(known));
        return part || distance(typed, known) <= Math.min(typed.length(), known.length()) / 3;
    }

    /** As much of what the user wrote as a message can hold. */
    static String excerpt(String text) {
        return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    }

    static String leaf(String key) {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}

package dev.ripplewing.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;

/** Checks a figure that the docs quote, and prints it so that they can be brought up to date. */
public final class Figures {
    private Figures() {}

    public static void assertUnder(String what, double value, double limit) {
        System.out.printf(Locale.ROOT, "%s: %.3g (limit %.3g)%n", what, value, limit);
        assertThat(value).as(what).isBetween(0.0, limit);
    }
}

package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.media.Pixels;
import java.util.IntSummaryStatistics;
import java.util.function.Predicate;

/** Where two pictures of one size differ. */
record PixelDiff(IntSummaryStatistics across, IntSummaryStatistics down) {
    private static final int NOTICEABLE = 3;

    static PixelDiff between(Pixels before, Pixels after) {
        PixelDiff change = new PixelDiff(new IntSummaryStatistics(), new IntSummaryStatistics());
        for (int i = 0; i < before.rgba().length; i++) {
            if (Math.abs(Byte.toUnsignedInt(before.rgba()[i]) - Byte.toUnsignedInt(after.rgba()[i])) > NOTICEABLE) {
                change.across.accept(i / 4 % before.width());
                change.down.accept(i / 4 / before.width());
            }
        }
        return change;
    }

    static Predicate<Pixels> from(Pixels before) {
        return after -> between(before, after).across.getCount() > 0;
    }

    int width() {
        return across.getMax() - across.getMin();
    }

    void assertCentredOn(double x, double y, double tolerance) {
        assertThat((across.getMin() + across.getMax()) / 2.0).as("x").isCloseTo(x, within(tolerance));
        assertThat((down.getMin() + down.getMax()) / 2.0).as("y").isCloseTo(y, within(tolerance));
    }
}

package dev.ripplewing.body;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The water that bodies float on. It is centred on the origin, with its still surface at y = 0.
 *
 * @param metres along x and z
 * @param grid the basin's
 * @param density kilograms a cubic metre
 * @param open whether water goes on beyond the grid, whose edges then stop no body
 */
public record Pond(Vec2 metres, Size grid, double gravity, double density, boolean open) {
    public Pond(Vec2 metres, Size grid, double gravity, double density) {
        this(metres, grid, gravity, density, false);
    }

    Vec2 cell() {
        return new Vec2(metres.x() / grid.width(), metres.y() / grid.height());
    }

    /** The width by which bodies are blurred. */
    double cellWidth() {
        return Math.max(cell().x(), cell().y());
    }

    /**
     * Refuses a body whose centre is over land. One that only overlaps the shore is pushed off it.
     *
     * @param at from 0 to 1 across the pond
     * @param isWater takes such a position
     */
    public void requireWater(String name, Vec2 at, Predicate<Vec2> isWater) {
        if ((open || (at.x() >= 0 && at.x() <= 1 && at.y() >= 0 && at.y() <= 1)) && isWater.test(at)) {
            return;
        }
        Vec2 start = at.fromCentre(metres);
        boolean outside = !open && !(Math.abs(start.x()) <= metres.x() / 2 && Math.abs(start.y()) <= metres.y() / 2);
        String fix = IntStream.range(0, grid.width() * grid.height())
                .mapToObj(i -> cellCentre(i % grid.width(), i / grid.width()))
                .filter(isWater)
                .min(Comparator.comparingDouble(it -> Math.hypot(
                        it.fromCentre(metres).x() - start.x(),
                        it.fromCentre(metres).y() - start.y())))
                .map(it -> "Move it onto water: the nearest is at " + text(it))
                .orElse("Give the pond some water");
        throw new BadInputException("body \"" + name + "\" starts "
                + (outside ? "outside the pond" : "on land or in an obstacle") + ", at " + text(at) + ". " + fix);
    }

    private Vec2 cellCentre(int column, int row) {
        return new Vec2((column + 0.5) / grid.width(), (row + 0.5) / grid.height());
    }

    private static String text(Vec2 at) {
        return String.format(Locale.ROOT, "[%.4f, %.4f]", at.x(), at.y());
    }
}

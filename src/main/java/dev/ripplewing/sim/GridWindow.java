package dev.ripplewing.sim;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.ripple.Domain;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import org.jspecify.annotations.Nullable;

/**
 * Where the simulated grid stands in the world. It moves by whole cells, so that the waves on it are copied and never
 * resampled. Everything on the GPU is measured from its middle, which is what keeps a far place as precise as the origin.
 */
public final class GridWindow {
    /** While it follows a point, it moves by this share of its size at once, as each move rebuilds the bed. */
    private static final int JUMPS_ACROSS = 16;

    /** A move in cells, and the same in metres. */
    record Move(int columns, int rows, Vec2 metres) {}

    private Domain domain;
    private Vec2 given;
    private Vec2 start;
    private Vec2 origin;
    private Vec2 wanted;
    private Basin.Offset offset = Basin.Offset.NONE;
    private boolean following;

    GridWindow(Scene scene) {
        domain = RippleSettings.domain(scene);
        given = scene.get(Water.CENTER);
        start = given;
        origin = given;
        wanted = given;
    }

    /** The world's x and z at the middle of the grid. */
    public Vec2 centre() {
        Vec2 cell = domain.cellMetres();
        return origin.plus(new Vec2(cell.x() * (double) offset.columns(), cell.y() * (double) offset.rows()));
    }

    /** A place in the world, as a position from 0 to 1 on the grid. */
    public Vec2 onGrid(Vec2 world) {
        return world.minus(centre()).over(domain.metres()).plus(new Vec2(0.5, 0.5));
    }

    /** The point that it was last asked to stand at. */
    Vec2 wanted() {
        return wanted;
    }

    /** Its middle when the scene began, which a scene's objects are placed from. */
    public Vec2 start() {
        return start;
    }

    /** Its middle at an offset of 0. */
    Vec2 origin() {
        return origin;
    }

    Basin.Offset offset() {
        return offset;
    }

    void follow(Vec2 point) {
        wanted = point;
        following = true;
    }

    void change(Scene scene) {
        Domain next = RippleSettings.domain(scene);
        if (!next.grid().equals(domain.grid()) || !next.metres().equals(domain.metres())) {
            origin = centre();
            offset = Basin.Offset.NONE;
        }
        domain = next;
        if (!scene.get(Water.CENTER).equals(given)) {
            given = scene.get(Water.CENTER);
            wanted = given;
            following = false;
        }
    }

    /** After {@link #change}, with water that starts afresh. */
    void restart() {
        start = given;
        origin = given;
        wanted = given;
        offset = Basin.Offset.NONE;
        following = false;
    }

    /** Moves toward where it is wanted. Null if it is near enough. */
    @Nullable
    Move move() {
        Vec2 cells = wanted.minus(centre()).over(domain.cellMetres());
        int columns = steps(cells.x(), domain.grid().width());
        int rows = steps(cells.y(), domain.grid().height());
        if (columns == 0 && rows == 0) {
            return null;
        }
        offset = new Basin.Offset(offset.columns() + columns, offset.rows() + rows);
        return new Move(
                columns,
                rows,
                new Vec2(
                        columns * domain.cellMetres().x(),
                        rows * domain.cellMetres().y()));
    }

    private int steps(double cells, int side) {
        int jump = following ? Math.max(1, side / JUMPS_ACROSS) : 1;
        return Math.abs(cells) < (following ? jump : 0.5001)
                ? 0
                : jump * (int) Math.round(Math.max(-1e9, Math.min(cells, 1e9)) / jump);
    }
}

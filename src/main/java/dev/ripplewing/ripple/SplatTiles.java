package dev.ripplewing.ripple;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;

/** Sorts a batch into the tiles that it touches, by counting. The work follows those tiles, not the grid. */
final class SplatTiles {
    private static final int TILE_WIDTH = 32;
    private static final int TILE_HEIGHT = 16;
    private static final int MAX_ENTRIES = 32_000_000;

    private interface Visitor {
        void visit(int tile, int splat);
    }

    private final Size grid;
    private final int across;

    /** For each tile: first its number of entries, then where its next one goes. */
    private final int[] cursors;

    private final int[] touched;
    private int tileCount;
    private int entryCount;

    SplatTiles(Size grid) {
        this.grid = grid;
        across = (grid.width() + TILE_WIDTH - 1) / TILE_WIDTH;
        cursors = new int[across * ((grid.height() + TILE_HEIGHT - 1) / TILE_HEIGHT)];
        touched = new int[cursors.length];
    }

    int tileCount() {
        return tileCount;
    }

    int entryCount() {
        return entryCount;
    }

    void count(SplatBatch batch, Domain domain) {
        for (int i = 0; i < tileCount; i++) {
            cursors[touched[i]] = 0;
        }
        tileCount = 0;
        entryCount = 0;
        forEachEntry(batch, domain, (tile, splat) -> {
            if (cursors[tile]++ == 0) {
                touched[tileCount++] = tile;
            }
            checkWork(batch.count(), ++entryCount);
        });
    }

    /** Refuses a tick that would stall the GPU. An entry is one splat on one tile. */
    static void checkWork(long drops, double entries) {
        if (entries > MAX_ENTRIES) {
            throw new BadInputException("the " + drops + " drops of one tick cover over 16 billion cells."
                    + " Use a lower rain.rate, a smaller radius or a smaller water.grid");
        }
    }

    /** On average, for a splat that covers these shares of the pond's sides. */
    static double tilesUnder(Size grid, double across, double down) {
        return (1 + Math.min(1, across) * grid.width() / TILE_WIDTH)
                * (1 + Math.min(1, down) * grid.height() / TILE_HEIGHT);
    }

    /** Writes the {@code Tiles} and {@code Lists} of splat.comp, for the batch last counted. */
    void write(SplatBatch batch, Domain domain, ByteBuffer tiles, ByteBuffer lists) {
        int start = 0;
        for (int i = 0; i < tileCount; i++) {
            int tile = touched[i];
            tiles.putInt((tile % across) | ((tile / across) << 16)).putInt(start);
            int entries = cursors[tile];
            cursors[tile] = start;
            start += entries;
        }
        tiles.putInt(0).putInt(start);
        forEachEntry(batch, domain, (tile, splat) -> lists.putInt(Integer.BYTES * cursors[tile]++, splat));
    }

    private void forEachEntry(SplatBatch batch, Domain domain, Visitor visitor) {
        Vec2 cellMetres = domain.cellMetres();
        for (int splat = 0; splat < batch.count(); splat++) {
            double reachU = batch.reach(splat, 0, cellMetres) / domain.metres().x();
            double reachV = batch.reach(splat, 1, cellMetres) / domain.metres().y();
            int left = Math.max(0, cell(batch.low(splat, 0) - reachU, grid.width()));
            int right = Math.min(grid.width() - 1, cell(batch.high(splat, 0) + reachU, grid.width()));
            int top = Math.max(0, cell(batch.low(splat, 1) - reachV, grid.height()));
            int bottom = Math.min(grid.height() - 1, cell(batch.high(splat, 1) + reachV, grid.height()));
            if (left > right || top > bottom) {
                continue;
            }
            for (int y = top / TILE_HEIGHT; y <= bottom / TILE_HEIGHT; y++) {
                for (int x = left / TILE_WIDTH; x <= right / TILE_WIDTH; x++) {
                    visitor.visit(y * across + x, splat);
                }
            }
        }
    }

    private static int cell(double position, int cells) {
        return (int) Math.floor(position * cells);
    }
}

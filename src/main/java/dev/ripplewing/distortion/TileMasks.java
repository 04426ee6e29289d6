package dev.ripplewing.distortion;

import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Which rings cross each square tile of the frame: a bit for each wave, as distortion/waves.glsl lays them out.
 *
 * <p>In one row of tiles, a ring covers a span with at most one gap. Its bit is toggled at their ends, and a running XOR
 * along the row fills them in, so the work for a wave grows with the rows and not with the tiles.
 */
final class TileMasks {
    /** The pixels of a workgroup of distortion/displace.glsl are this square. */
    private static final int SIDE_MULTIPLE = 16;

    // Smaller tiles fit the rings more closely, which pays for their triangles once there are many rings.
    private static final int TILES_PER_WAVE = 32;
    private static final int FEWEST_TILES = 256;
    private static final int MOST_TILES = 2048;

    private final int tilePixels;
    private final int across;
    private final int down;
    private final int wordsPerTile;
    private final int[] masks;

    /** {@code halfWidth} is that of every ring, in frame heights. */
    TileMasks(List<Wave> waves, double halfWidth, Size frame) {
        double wanted = Math.max(FEWEST_TILES, Math.min(MOST_TILES, TILES_PER_WAVE * waves.size()));
        tilePixels = SIDE_MULTIPLE * (int) Math.max(1, Math.round(Math.sqrt(frame.area() / wanted) / SIDE_MULTIPLE));
        across = (frame.width() + tilePixels - 1) / tilePixels;
        down = (frame.height() + tilePixels - 1) / tilePixels;
        wordsPerTile = Math.max(1, (waves.size() + Integer.SIZE - 1) / Integer.SIZE);
        masks = new int[across * down * wordsPerTile];

        double tilesPerHeight = (double) frame.height() / tilePixels;
        for (int i = 0; i < waves.size(); i++) {
            Wave wave = waves.get(i);
            markEnds(
                    i,
                    wave.at().x() * tilesPerHeight,
                    wave.at().y() * tilesPerHeight,
                    (wave.radius() - halfWidth) * tilesPerHeight,
                    (wave.radius() + halfWidth) * tilesPerHeight);
        }
        int rowWords = across * wordsPerTile;
        for (int start = 0; start < masks.length; start += rowWords) {
            for (int i = start + wordsPerTile; i < start + rowWords; i++) {
                masks[i] ^= masks[i - wordsPerTile];
            }
        }
    }

    int tilePixels() {
        return tilePixels;
    }

    int across() {
        return across;
    }

    int tiles() {
        return across * down;
    }

    int wordsPerTile() {
        return wordsPerTile;
    }

    /** The mean number of waves that a pixel visits. */
    double ringsPerTile() {
        long crossings = 0;
        for (int mask : masks) {
            crossings += Integer.bitCount(mask);
        }
        return (double) crossings / tiles();
    }

    int bytes() {
        return masks.length * Integer.BYTES;
    }

    void writeTo(ByteBuffer out) {
        out.asIntBuffer().put(masks);
    }

    /** The centre and the two radii are in tiles. */
    private void markEnds(int wave, double x, double y, double inner, double outer) {
        for (int row = (int) Math.max(0, y - outer); row < Math.min(down, y + outer); row++) {
            double fromMiddle = Math.abs(row + 0.5 - y);
            double reach = halfChord(outer, Math.max(0, fromMiddle - 0.5));
            toggleSpan(wave, row, Math.floor(x - reach), Math.ceil(x + reach));
            if (inner > fromMiddle + 0.5) {
                double gap = halfChord(inner, fromMiddle + 0.5);
                toggleSpan(wave, row, Math.ceil(x - gap), Math.floor(x + gap));
            }
        }
    }

    private void toggleSpan(int wave, int row, double firstColumn, double endColumn) {
        if (firstColumn < endColumn) {
            toggleFrom(wave, row, firstColumn);
            toggleFrom(wave, row, endColumn);
        }
    }

    private void toggleFrom(int wave, int row, double column) {
        if (column < across) {
            int tile = row * across + (int) Math.max(0, column);
            masks[tile * wordsPerTile + wave / Integer.SIZE] ^= 1 << (wave % Integer.SIZE);
        }
    }

    private static double halfChord(double radius, double fromCentre) {
        return Math.sqrt(Math.max(0, radius * radius - fromCentre * fromCentre));
    }
}

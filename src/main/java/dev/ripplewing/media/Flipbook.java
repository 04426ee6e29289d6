package dev.ripplewing.media;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import java.util.List;

/** Frames of one size in a single image, row by row from the top left. Spare cells repeat the last frame. */
public record Flipbook(Size tile, int columns, int frames) {
    private static final long MOST_PIXELS = 8192 * 8192;

    public Flipbook {
        if (columns < 1 || columns > frames) {
            throw new BadInputException("the columns must be from 1 to the number of frames, " + frames);
        }
        long width = (long) tile.width() * columns;
        long height = (long) tile.height() * rows(columns, frames);
        if (Math.max(width, height) > Size.MAX_FRAME_SIDE || width * height > MOST_PIXELS) {
            throw new BadInputException("an atlas of " + frames + " frames of " + tile + " would be " + width + "x"
                    + height + ", and the limit is " + Size.MAX_FRAME_SIDE + " a side and the area of 8192x8192. "
                    + "Take fewer frames, or a smaller --map-size or --size");
        }
    }

    public Pixels ofPixels(List<Pixels> tiles) {
        byte[] rgba = new byte[4 * width() * height()];
        paste(tiles.stream().map(Pixels::rgba).toList(), 4 * tile.width(), rgba);
        return new Pixels(width(), height(), rgba);
    }

    public Heights ofHeights(List<Heights> tiles) {
        float[] metres = new float[width() * height()];
        paste(tiles.stream().map(Heights::metres).toList(), tile.width(), metres);
        return new Heights(width(), height(), metres);
    }

    /** {@code A} is an array, in which a row of a tile takes {@code stride} elements. */
    private <A> void paste(List<A> tiles, int stride, A sheet) {
        for (int y = 0; y < height(); y++) {
            for (int column = 0; column < columns; column++) {
                A frame = tiles.get(Math.min(y / tile.height() * columns + column, frames - 1));
                System.arraycopy(frame, y % tile.height() * stride, sheet, (y * columns + column) * stride, stride);
            }
        }
    }

    private int width() {
        return tile.width() * columns;
    }

    private int height() {
        return tile.height() * rows(columns, frames);
    }

    private static int rows(int columns, int frames) {
        return (frames - 1) / columns + 1;
    }
}

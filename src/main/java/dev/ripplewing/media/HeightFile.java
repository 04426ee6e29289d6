package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.nio.file.Path;

/**
 * A map of numbers, read from an NPY, OpenEXR or grey PNG file. The file's top row is row 0.
 *
 * @param values all finite
 * @param normalized whether the file is a PNG, whose values have no unit: black is 0 and white is 1
 */
public record HeightFile(Heights values, boolean normalized) {
    private static final int MAX_BYTES = 768 << 20;
    private static final int MAX_SIDE = 16384;
    private static final long MAX_CELLS = 8192 * 8192;

    /** The content decides the format, not the name. Throws {@link BadInputException} for any other content. */
    public static HeightFile read(Path file) {
        byte[] bytes = InputFiles.read(file, MAX_BYTES);
        try {
            HeightFile map = decode(bytes);
            checkFinite(map.values);
            return map;
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** For the readers to call before they allocate. */
    static void checkSize(long width, long height) {
        if (Math.min(width, height) < 1) {
            throw new BadInputException("the map is empty: " + width + "x" + height + ". Give it at least one value");
        }
        if (Math.max(width, height) > MAX_SIDE || width * height > MAX_CELLS) {
            throw new BadInputException("the map is " + width + "x" + height + ", and the limit is " + MAX_SIDE
                    + " a side and the area of 8192x8192. Scale it down");
        }
    }

    private static HeightFile decode(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 6), ISO_8859_1);
        if (head.equals(NpyReader.SIGNATURE)) {
            return new HeightFile(NpyReader.read(bytes), false);
        } else if (head.startsWith("\u0089PNG")) {
            return new HeightFile(GreyPngReader.read(bytes), true);
        } else if (head.startsWith("v/1\1")) {
            return new HeightFile(readExr(bytes), false);
        } else if (head.startsWith("PK")) {
            throw new BadInputException("this is a ZIP archive, as numpy.savez writes. Save one array with numpy.save");
        }
        throw new BadInputException("this is not an NPY, OpenEXR or PNG file. Save the map as one of those");
    }

    private static Heights readExr(byte[] bytes) {
        try {
            return ExrReader.read(bytes);
        } catch (NoClassDefFoundError e) {
            throw new BadInputException("reading OpenEXR needs org.lwjgl:lwjgl-tinyexr and its natives. "
                    + "Add them to your project's dependencies, or save the map as NPY");
        }
    }

    private static void checkFinite(Heights map) {
        float[] values = map.metres();
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                throw new BadInputException("the value in row " + i / map.width() + ", column " + i % map.width()
                        + " is " + values[i] + ". Replace every NaN and infinity with a finite number");
            }
        }
    }
}

package dev.ripplewing.media;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.tinyexr.TinyEXR.*;

import dev.ripplewing.scene.BadInputException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.tinyexr.EXRBox2i;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;
import org.lwjgl.util.tinyexr.EXRTile;
import org.lwjgl.util.tinyexr.EXRVersion;

/** Reads the one map that an OpenEXR file holds, in scan lines or tiles. Alpha and empty channels are passed over. */
final class ExrReader {
    private ExrReader() {}

    static Heights read(byte[] bytes) {
        ByteBuffer encoded = memAlloc(bytes.length).put(0, bytes);
        try (MemoryStack stack = stackPush()) {
            EXRVersion version = EXRVersion.calloc(stack);
            EXRHeader header = EXRHeader.calloc(stack);
            EXRImage image = EXRImage.calloc(stack);
            PointerBuffer error = stack.callocPointer(1);
            check(ParseEXRVersionFromMemory(version, encoded), error);
            if (version.multipart() || version.non_image()) {
                throw new BadInputException("the OpenEXR file is deep or has several parts. Save one flat image");
            }
            try {
                check(ParseEXRHeaderFromMemory(header, version, encoded, error), error);
                prepare(header);
                check(LoadEXRImageFromMemory(image, header, encoded, error), error);
                try {
                    return new Heights(image.width(), image.height(), onlyMap(header, image));
                } finally {
                    FreeEXRImage(image);
                }
            } finally {
                FreeEXRHeader(header);
            }
        } finally {
            memFree((Buffer) encoded);
        }
    }

    /** Checks the size, and asks for half floats to be widened. */
    private static void prepare(EXRHeader header) {
        EXRBox2i window = header.data_window();
        HeightFile.checkSize(1L + window.max_x() - window.min_x(), 1L + window.max_y() - window.min_y());
        for (int channel = 0; channel < header.num_channels(); channel++) {
            if (header.pixel_types().get(channel) == TINYEXR_PIXELTYPE_HALF) {
                header.requested_pixel_types().put(channel, TINYEXR_PIXELTYPE_FLOAT);
            }
        }
    }

    private static float[] onlyMap(EXRHeader header, EXRImage image) {
        Map<String, float[]> distinct = new LinkedHashMap<>();
        for (int channel = 0; channel < header.num_channels(); channel++) {
            String name = header.channels().get(channel).nameString();
            if (header.num_channels() > 1 && (name.equals("A") || name.endsWith(".A"))) {
                continue;
            }
            float[] values = values(header, image, channel);
            if (IntStream.range(0, values.length).anyMatch(i -> values[i] != 0)
                    && distinct.values().stream().noneMatch(other -> Arrays.equals(other, values))) {
                distinct.put(name, values);
            }
        }
        if (distinct.size() > 1) {
            throw new BadInputException("the channels " + String.join(", ", distinct.keySet())
                    + " differ, and a map has one value a pixel. Save one channel, or the same in R, G and B");
        }
        return distinct.values().stream().findFirst().orElseGet(() -> new float[image.width() * image.height()]);
    }

    private static float[] values(EXRHeader header, EXRImage image, int channel) {
        float[] values = new float[image.width() * image.height()];
        if (header.tiled()) {
            for (EXRTile tile : requireNonNull(image.tiles())) {
                int stride = header.tile_size_x();
                FloatBuffer plane = tile.images(header.num_channels()).getFloatBuffer(channel, stride * tile.height());
                int corner = tile.offset_y() * header.tile_size_y() * image.width() + tile.offset_x() * stride;
                for (int y = 0; y < tile.height(); y++) {
                    plane.get(y * stride, values, corner + y * image.width(), tile.width());
                }
            }
        } else {
            requireNonNull(image.images())
                    .getFloatBuffer(channel, values.length)
                    .get(values);
        }
        if (header.pixel_types().get(channel) == TINYEXR_PIXELTYPE_UINT) {
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) Integer.toUnsignedLong(Float.floatToRawIntBits(values[i]));
            }
        }
        return values;
    }

    private static void check(int status, PointerBuffer error) {
        if (status != TINYEXR_SUCCESS) {
            String reason = error.get(0) == NULL
                    ? "error " + status
                    : memUTF8(error.get(0)).strip();
            nFreeEXRErrorMessage(error.get(0));
            throw new BadInputException("the OpenEXR file is damaged or of a rare kind (" + reason
                    + "). Save it again with ZIP compression, or as NPY");
        }
    }
}

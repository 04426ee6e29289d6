package dev.ripplewing.media;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_16_from_memory;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.ripplewing.scene.BadInputException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;

/** Reads a PNG's grey levels as data: all 16 bits, and no gamma or profile. White is 1; black and transparent are 0. */
final class GreyPngReader {
    private static final int RGBA = 4;
    private static final float WHITE = 0xFFFF;

    /** Editors that save grey as RGB may round the channels apart by a level or two of 255. */
    private static final float GREY_TOLERANCE = 2.5f / 255;

    private GreyPngReader() {}

    static Heights read(byte[] bytes) {
        ByteBuffer encoded = memAlloc(bytes.length).put(0, bytes);
        try {
            int[] width = {0};
            int[] height = {0};
            int[] channels = {0};
            if (stbi_info_from_memory(encoded, width, height, channels)) {
                HeightFile.checkSize(width[0], height[0]);
            }
            ShortBuffer rgba = stbi_load_16_from_memory(encoded, width, height, channels, RGBA);
            if (rgba == null) {
                throw new BadInputException("the PNG is damaged (" + stbi_failure_reason() + "). Save it again");
            }
            try {
                return new Heights(width[0], height[0], greys(rgba, width[0] * height[0]));
            } finally {
                stbi_image_free(rgba);
            }
        } finally {
            memFree((Buffer) encoded);
        }
    }

    private static float[] greys(ShortBuffer rgba, int count) {
        float[] greys = new float[count];
        for (int i = 0; i < count; i++) {
            float green = level(rgba, i, 1);
            float alpha = level(rgba, i, 3);
            float tint = Math.max(Math.abs(level(rgba, i, 0) - green), Math.abs(level(rgba, i, 2) - green));
            if (tint * alpha > GREY_TOLERANCE) {
                throw new BadInputException("the PNG is in colour, and a map has one value a pixel. Save it as grey");
            }
            greys[i] = green * alpha;
        }
        return greys;
    }

    private static float level(ShortBuffer rgba, int pixel, int channel) {
        return Short.toUnsignedInt(rgba.get(RGBA * pixel + channel)) / WHITE;
    }
}

package dev.ripplewing.media;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.libc.LibCStdlib.nfree;
import static org.lwjgl.util.tinyexr.TinyEXR.SaveEXRImageToMemory;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_COMPRESSIONTYPE_ZIP;
import static org.lwjgl.util.tinyexr.TinyEXR.TINYEXR_PIXELTYPE_FLOAT;

import dev.ripplewing.scene.Size;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.tinyexr.EXRChannelInfo;
import org.lwjgl.util.tinyexr.EXRHeader;
import org.lwjgl.util.tinyexr.EXRImage;

/** Writes OpenEXR. It needs lwjgl-tinyexr, which a program that uses the library must add for itself. */
public final class ExrFiles {
    /** In the alphabetical order that the format demands. Not every engine imports a lone grey channel. */
    private static final String CHANNELS = "BGR";

    private ExrFiles() {}

    /** Metres as 32-bit floats, compressed without loss, the same in red, green and blue. */
    public static void write(Path file, Heights heights) {
        FloatBuffer metres = memAllocFloat(heights.metres().length).put(0, heights.metres());
        write(file, new Size(heights.width(), heights.height()), metres, CHANNELS, 0);
    }

    /** Linear light times alpha, as compositors expect it. */
    public static void writePicture(Path file, Pixels picture) {
        int area = picture.width() * picture.height();
        byte[] rgba = picture.rgba();
        float[] linear = new float[256];
        for (int i = 0; i < linear.length; i++) {
            linear[i] = (float) (i <= 10 ? i / 255.0 / 12.92 : Math.pow((i / 255.0 + 0.055) / 1.055, 2.4));
        }
        FloatBuffer planes = memAllocFloat(4 * area);
        for (int i = 0; i < area; i++) {
            float alpha = (rgba[4 * i + 3] & 0xFF) / 255f;
            for (int plane = 0; plane < 4; plane++) {
                planes.put(plane * area + i, plane == 0 ? alpha : alpha * linear[rgba[4 * i + 3 - plane] & 0xFF]);
            }
        }
        write(file, new Size(picture.width(), picture.height()), planes, "A" + CHANNELS, area);
    }

    /** Frees {@code planes}, in which each channel starts {@code stride} floats after the last. */
    private static void write(Path file, Size size, FloatBuffer planes, String names, long stride) {
        try (MemoryStack stack = stackPush()) {
            long[] starts = LongStream.range(0, names.length())
                    .map(i -> memAddress(planes) + i * stride * Float.BYTES)
                    .toArray();
            EXRImage image = EXRImage.calloc(stack)
                    .images(stack.pointers(starts))
                    .num_channels(names.length())
                    .width(size.width())
                    .height(size.height());
            PointerBuffer encoded = stack.callocPointer(1);
            long bytes = SaveEXRImageToMemory(image, header(stack, names), encoded, stack.callocPointer(1));
            if (bytes == 0) {
                throw new OutOfMemoryError("encoding " + file);
            }
            try {
                OutputFiles.write(file, memByteBuffer(encoded.get(0), Math.toIntExact(bytes)));
            } finally {
                nfree(encoded.get(0));
            }
        } finally {
            memFree((Buffer) planes);
        }
    }

    private static EXRHeader header(MemoryStack stack, String names) {
        EXRChannelInfo.Buffer channels = EXRChannelInfo.calloc(names.length(), stack);
        IntBuffer floats = stack.mallocInt(names.length());
        for (int i = 0; i < names.length(); i++) {
            channels.get(i).name(stack.ASCII(names.substring(i, i + 1)));
            floats.put(i, TINYEXR_PIXELTYPE_FLOAT);
        }
        return EXRHeader.calloc(stack)
                .channels(channels)
                .num_channels(names.length())
                .pixel_types(floats)
                .requested_pixel_types(floats)
                .compression_type(TINYEXR_COMPRESSIONTYPE_ZIP);
    }
}

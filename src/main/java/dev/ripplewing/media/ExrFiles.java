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

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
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
        try (MemoryStack stack = stackPush()) {
            long plane = memAddress(metres);
            EXRImage image = EXRImage.calloc(stack)
                    .images(stack.pointers(plane, plane, plane))
                    .num_channels(CHANNELS.length())
                    .width(heights.width())
                    .height(heights.height());
            PointerBuffer encoded = stack.callocPointer(1);
            long bytes = SaveEXRImageToMemory(image, header(stack), encoded, stack.callocPointer(1));
            if (bytes == 0) {
                throw new OutOfMemoryError("encoding " + file);
            }
            try {
                OutputFiles.write(file, memByteBuffer(encoded.get(0), Math.toIntExact(bytes)));
            } finally {
                nfree(encoded.get(0));
            }
        } finally {
            memFree((Buffer) metres);
        }
    }

    private static EXRHeader header(MemoryStack stack) {
        EXRChannelInfo.Buffer channels = EXRChannelInfo.calloc(CHANNELS.length(), stack);
        for (int i = 0; i < CHANNELS.length(); i++) {
            channels.get(i).name(stack.ASCII(CHANNELS.substring(i, i + 1)));
        }
        IntBuffer floats = stack.ints(TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT, TINYEXR_PIXELTYPE_FLOAT);
        return EXRHeader.calloc(stack)
                .channels(channels)
                .num_channels(CHANNELS.length())
                .pixel_types(floats)
                .requested_pixel_types(floats)
                .compression_type(TINYEXR_COMPRESSIONTYPE_ZIP);
    }
}

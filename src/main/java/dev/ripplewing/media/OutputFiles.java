package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;
import static org.lwjgl.system.MemoryUtil.*;

import dev.ripplewing.scene.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Predicate;
import org.lwjgl.stb.STBIWriteCallback;

/** Writes results. An existing file is replaced only once the new one is whole and on the disk. */
public final class OutputFiles {
    private static final int NPY_HEADER_BYTES = 128;

    private OutputFiles() {}

    /** Finds out before a long job that its result could not be saved. Makes the folder if needed. */
    public static void checkWritable(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder. Name a file to write");
        }
        if (isDevice(file)) {
            return;
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot make the folder " + folder + ". Choose another place for " + file.getFileName());
        }
        if (!Files.isWritable(folder)) {
            throw new BadInputException("no permission to write in " + folder + ". Choose another folder");
        }
    }

    /** Whether two of these spell the same path. */
    public static boolean anyTwice(List<Path> files) {
        return files.stream()
                        .map(it -> it.toAbsolutePath().normalize())
                        .distinct()
                        .count()
                < files.size();
    }

    public static void writeText(Path file, String text) {
        write(file, UTF_8.encode(text));
    }

    public static void writePng(Path file, Pixels pixels) {
        ByteBuffer rgba = memAlloc(pixels.rgba().length).put(pixels.rgba()).flip();
        try {
            byte[] png =
                    encode(sink -> stbi_write_png_to_func(sink, NULL, pixels.width(), pixels.height(), 4, rgba, 0));
            write(file, ByteBuffer.wrap(png));
        } finally {
            memFree((Buffer) rgba);
        }
    }

    /** Collects what one of stb's encoders writes. They fail only for lack of memory. */
    static byte[] encode(Predicate<STBIWriteCallback> encoder) {
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] chunk = new byte[size];
            STBIWriteCallback.getData(data, size).get(chunk);
            encoded.writeBytes(chunk);
        })) {
            if (!encoder.test(sink)) {
                throw new OutOfMemoryError("encoding a picture");
            }
        }
        return encoded.toByteArray();
    }

    /** NumPy's format, version 1.0: float32 of shape (height, width). */
    public static void writeNpy(Path file, Heights heights) {
        ByteBuffer npy = ByteBuffer.allocate(NPY_HEADER_BYTES + Float.BYTES * heights.metres().length)
                .order(ByteOrder.LITTLE_ENDIAN);
        npy.put((byte) 0x93).put("NUMPY\1\0".getBytes(US_ASCII));
        int length = NPY_HEADER_BYTES - npy.position() - Short.BYTES;
        String header = "{'descr': '<f4', 'fortran_order': False, 'shape': (" + heights.height() + ", "
                + heights.width() + "), }";
        npy.putShort((short) length).put((header + " ".repeat(length - header.length() - 1) + "\n").getBytes(US_ASCII));
        npy.asFloatBuffer().put(heights.metres());
        write(file, npy.rewind());
    }

    public static void write(Path file, ByteBuffer bytes) {
        checkWritable(file);
        try {
            if (isDevice(file)) {
                stream(file, bytes);
                return;
            }
            try (PartialFile partial = new PartialFile(file)) {
                stream(partial.path(), bytes);
                partial.replaceTarget();
            }
        } catch (IOException e) {
            throw failure(file, e);
        }
    }

    static UncheckedIOException failure(Path file, IOException e) {
        return new UncheckedIOException("could not write " + file + ": " + e.getMessage(), e);
    }

    /** Or a pipe. Either is written in place, as a rename would destroy it. */
    private static boolean isDevice(Path file) {
        return Files.exists(file) && !Files.isRegularFile(file);
    }

    private static void stream(Path file, ByteBuffer bytes) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            while (bytes.hasRemaining()) {
                out.write(bytes);
            }
        }
    }
}

package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Sample JPEGs, written by ImageIO. */
final class Jpegs {
    private Jpegs() {}

    static byte[] encode(IIOImage image, int progressiveMode) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressiveMode);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, image, options);
        }
        return bytes.toByteArray();
    }

    static byte[] withSegment(byte[] jpeg, int marker, String content) {
        return ByteBuffer.allocate(jpeg.length + 4 + content.length())
                .put(jpeg, 0, 2)
                .putShort((short) marker)
                .putShort((short) (2 + content.length()))
                .put(content.getBytes(ISO_8859_1))
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }
}

package dev.ripplewing.media;

import static java.lang.System.Logger.Level.WARNING;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ripplewing.scene.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;

/** Decodes WebP, which stb lacks, with ffmpeg. Of an animation it takes the first frame. */
final class WebpFile {
    private static final int RIFF_HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;
    private static final int FRAME_HEADER_BYTES = 16;

    /** The width and the height, each less one, in three bytes. */
    private static final int SIZE_BYTES = 6;

    /** Where an extended file, as every animation is, states the size of its canvas. */
    private static final int CANVAS_SIZE = 24;

    private static final int HAS_ALPHA = 0x10;

    private WebpFile() {}

    /** The pixels as they are stored, in an uncompressed PNG. Orientation and colour profile are left to the caller. */
    static byte[] toPng(Path file, byte[] bytes) {
        ByteBuffer webp = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long end = CHUNK_HEADER_BYTES + Integer.toUnsignedLong(webp.getInt(4));
        if (end > bytes.length) {
            throw ImageFiles.cutShort(file);
        }
        for (int at = RIFF_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= end; ) {
            int data = at + CHUNK_HEADER_BYTES;
            int length = webp.getInt(at + 4);
            if (length < 0 || length > end - data) {
                throw ImageFiles.damaged(file, "a chunk is longer than the file");
            }
            if (new String(bytes, at, 4, ISO_8859_1).equals("ANMF") && length > FRAME_HEADER_BYTES) {
                System.getLogger("ripplewing").log(WARNING, file + " is an animation. Only its first frame is used");
                return decodeFrame(file, webp, webp.slice(data, length).order(ByteOrder.LITTLE_ENDIAN));
            }
            at = data + length + length % 2;
        }
        return decode(file, bytes, "");
    }

    /** ffmpeg reads still pictures, so the frame becomes one, and is then placed on the animation's canvas. */
    private static byte[] decodeFrame(Path file, ByteBuffer webp, ByteBuffer frame) {
        ByteBuffer image = frame.slice(FRAME_HEADER_BYTES, frame.limit() - FRAME_HEADER_BYTES);
        ByteBuffer still =
                ByteBuffer.allocate(CANVAS_SIZE + SIZE_BYTES + image.limit()).order(ByteOrder.LITTLE_ENDIAN);
        still.put("RIFF".getBytes(ISO_8859_1)).putInt(still.capacity() - CHUNK_HEADER_BYTES);
        still.put("WEBPVP8X".getBytes(ISO_8859_1))
                .putInt(Integer.BYTES + SIZE_BYTES)
                .putInt(HAS_ALPHA);
        still.put(frame.slice(SIZE_BYTES, SIZE_BYTES)).put(image);
        String canvas = (1 + uint24(webp, CANVAS_SIZE)) + ":" + (1 + uint24(webp, CANVAS_SIZE + 3));
        String corner = 2 * uint24(frame, 0) + ":" + 2 * uint24(frame, 3);
        return decode(file, still.array(), ",pad=" + canvas + ":" + corner + ":color=black@0");
    }

    private static byte[] decode(Path file, byte[] webp, String moreFilters) {
        String arguments = "-noautorotate -f webp_pipe -i pipe:0 -frames:v 1"
                + " -vf scale=flags=bilinear+accurate_rnd+full_chroma_int,format=rgba" + moreFilters
                + " -c:v png -compression_level 0 -f image2pipe pipe:1";
        try (Ffmpeg ffmpeg = new Ffmpeg(List.of(arguments.split(" ")))) {
            ffmpeg.write(webp);
            return ffmpeg.finish();
        } catch (Ffmpeg.NotInstalledException e) {
            throw new BadInputException(file + " is a WebP image, and reading one " + e.getMessage()
                    + ". Install it, or save the picture as PNG or JPEG");
        } catch (IOException e) {
            throw ImageFiles.damaged(file, "ffmpeg's " + e.getMessage());
        }
    }

    private static int uint24(ByteBuffer bytes, int at) {
        return bytes.getInt(at) & 0xFFFFFF;
    }
}

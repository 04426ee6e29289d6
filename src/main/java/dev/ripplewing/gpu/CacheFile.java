package dev.ripplewing.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * Bytes that only their writer can use, behind a checksum of both the bytes and the writer's name. Drivers have crashed
 * on cache data that was damaged or another's. A cache only saves time, so no failure here is an error.
 */
record CacheFile(Path file, String writer) {
    /** A driver never drops old entries. Past this the cache starts afresh. */
    private static final int MAX_BYTES = 64 << 20;

    /** Empty unless the file is exactly what this writer wrote. */
    byte[] read() {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
                return new byte[0];
            }
            byte[] stored = Files.readAllBytes(file);
            byte[] data = Arrays.copyOfRange(stored, Math.min(Long.BYTES, stored.length), stored.length);
            return Arrays.equals(stored, sealed(data)) ? data : new byte[0];
        } catch (IOException e) {
            return new byte[0];
        }
    }

    /** Returns whether it could. Another process sees the old file or the new one, never a part. */
    boolean write(byte[] data) {
        try {
            Path folder = Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            Path partial = folder.resolve(ProcessHandle.current().pid() + ".part");
            try {
                Files.move(Files.write(partial, sealed(data)), file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private byte[] sealed(byte[] data) {
        CRC32C checksum = new CRC32C();
        checksum.update(writer.getBytes(UTF_8));
        checksum.update(data);
        return ByteBuffer.allocate(Long.BYTES + data.length)
                .putInt(data.length)
                .putInt((int) checksum.getValue())
                .put(data)
                .array();
    }
}

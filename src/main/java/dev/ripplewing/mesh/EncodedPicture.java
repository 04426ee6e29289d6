package dev.ripplewing.mesh;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.InputFiles;
import java.nio.file.Path;

/** A texture as the bytes of an image file. {@code name} stands for it in messages. */
final class EncodedPicture implements Surface.Picture {
    private static final int MOST_BYTES = 256 << 20;

    private final Path name;
    private final byte[] bytes;

    EncodedPicture(Path name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    static EncodedPicture read(Path file) {
        return new EncodedPicture(file, InputFiles.read(file, MOST_BYTES));
    }

    @Override
    public Pixels decode(int maxSide) {
        return ImageFiles.decode(name, bytes, maxSide);
    }

    @Override
    public long area() {
        return ImageFiles.area(bytes);
    }
}

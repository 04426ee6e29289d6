package dev.ripplewing.opengl;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL30;

/**
 * Keeps some OpenGL textures up to date with Vulkan images of RGBA16F, and never waits for either API. A set of images
 * shows once the submission that copied it has finished. Call it on the thread of the context.
 *
 * @param <T> what describes a set, and comes into force with it
 */
public final class TextureStream<T> {
    /** Two that Vulkan may be writing, and one that OpenGL may be reading. */
    private static final int BUFFERS = 3;

    private record Filled<T>(TransferBuffer buffer, T description) {}

    private final int[] textures;
    private final Image.Spec spec;
    private final long bytesEach;
    private final Deque<TransferBuffer> idle = new ArrayDeque<>();
    private @Nullable Filled<T> ready;

    /** The textures get storage of the images' size, and keep their names. */
    public TextureStream(Owner owner, Device device, int[] textures, Image.Spec spec, boolean shared) {
        this.textures = textures.clone();
        this.spec = spec;
        bytesEach = (long) spec.width() * spec.height() * spec.format().texelBytes;
        long bytes = bytesEach * textures.length;
        for (int i = 0; i < BUFFERS; i++) {
            idle.add(
                    shared
                            ? new TransferBuffer.Shared(owner, device, bytes)
                            : new TransferBuffer.Mapped(owner, device, bytes));
        }
        allocate(textures, spec.width(), spec.height());
    }

    public static boolean canShare(Device device) {
        return TransferBuffer.canShare(device);
    }

    /** Gives textures storage that holds zeros. */
    public static void allocate(int[] textures, int width, int height) {
        ByteBuffer zeros = BufferUtils.createByteBuffer(width * height * Format.RGBA16F.texelBytes);
        withEach(textures, index -> {
            GL30.glTexImage2D(
                    GL30.GL_TEXTURE_2D, 0, GL30.GL_RGBA16F, width, height, 0, GL30.GL_RGBA, GL30.GL_HALF_FLOAT, zeros);
            GL30.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_MIN_FILTER, GL30.GL_LINEAR_MIPMAP_LINEAR);
            GL30.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_WRAP_S, GL30.GL_CLAMP_TO_EDGE);
            GL30.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_WRAP_T, GL30.GL_CLAMP_TO_EDGE);
        });
    }

    /** Records a copy of the images, unless every buffer is busy. The next set then stands in for this one. */
    public void send(Commands cmd, List<Image> images, T description) {
        if (idle.isEmpty() || !idle.element().isFree()) {
            return;
        }
        var filled = new Filled<>(idle.remove(), description);
        filled.buffer().write(cmd, images, bytesEach);
        cmd.retire(() -> {
            if (ready != null) {
                idle.addFirst(ready.buffer());
            }
            ready = filled;
        });
    }

    /** Fills the textures from the newest set that has finished, and returns its description; null if there is none. */
    public @Nullable T receive() {
        Filled<T> newest = ready;
        if (newest == null) {
            return null;
        }
        ready = null;
        long start = newest.buffer().bind();
        withEach(
                textures,
                index -> GL30.nglTexSubImage2D(
                        GL30.GL_TEXTURE_2D,
                        0,
                        0,
                        0,
                        spec.width(),
                        spec.height(),
                        GL30.GL_RGBA,
                        GL30.GL_HALF_FLOAT,
                        start + index * bytesEach));
        newest.buffer().unbind();
        idle.add(newest.buffer());
        return newest.description();
    }

    /** Engines remember which texture is bound, so that one is put back. */
    private static void withEach(int[] textures, IntConsumer fill) {
        int bound = GL30.glGetInteger(GL30.GL_TEXTURE_BINDING_2D);
        for (int i = 0; i < textures.length; i++) {
            GL30.glBindTexture(GL30.GL_TEXTURE_2D, textures[i]);
            fill.accept(i);
            GL30.glGenerateMipmap(GL30.GL_TEXTURE_2D);
        }
        GL30.glBindTexture(GL30.GL_TEXTURE_2D, bound);
    }
}

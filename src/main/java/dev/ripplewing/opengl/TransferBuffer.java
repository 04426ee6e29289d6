package dev.ripplewing.opengl;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.ExportedBuffer;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.EXTMemoryObject;
import org.lwjgl.opengl.EXTMemoryObjectFD;
import org.lwjgl.opengl.EXTMemoryObjectWin32;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryUtil;

/** A buffer that Vulkan copies images into, and that OpenGL fills textures from. */
sealed interface TransferBuffer {
    /** Whether the current context and the device are one driver on one GPU, and both can share memory. */
    static boolean canShare(Device device) {
        GLCapabilities gl = GL.getCapabilities();
        if (!gl.OpenGL32
                || !gl.GL_EXT_memory_object
                || !(ExportedBuffer.WINDOWS ? gl.GL_EXT_memory_object_win32 : gl.GL_EXT_memory_object_fd)) {
            return false;
        }
        ByteBuffer deviceUuid = BufferUtils.createByteBuffer(EXTMemoryObject.GL_UUID_SIZE_EXT);
        ByteBuffer driverUuid = BufferUtils.createByteBuffer(EXTMemoryObject.GL_UUID_SIZE_EXT);
        EXTMemoryObject.glGetUnsignedBytei_vEXT(EXTMemoryObject.GL_DEVICE_UUID_EXT, 0, deviceUuid);
        EXTMemoryObject.glGetUnsignedBytevEXT(EXTMemoryObject.GL_DRIVER_UUID_EXT, driverUuid);
        return ExportedBuffer.canShare(device, deviceUuid, driverUuid);
    }

    /** Records copies of images of one size, one after another. */
    void write(Commands cmd, List<Image> images, long bytesEach);

    /** Makes it the source of texture uploads, and returns the pointer to give them for its first byte. */
    long bind();

    /** After the uploads. */
    void unbind();

    /** Whether OpenGL has finished with it. It never waits. */
    boolean isFree();

    /** Memory that both APIs see, so the texels never leave the GPU. Fences stand in for semaphores, which Mesa lacks. */
    final class Shared implements TransferBuffer {
        private final ExportedBuffer exported;
        private final int buffer;
        private long fence;

        Shared(Owner owner, Device device, long bytes) {
            exported = new ExportedBuffer(owner, device, bytes);
            int memory = EXTMemoryObject.glCreateMemoryObjectsEXT();
            owner.onClose(() -> EXTMemoryObject.glDeleteMemoryObjectsEXT(memory));
            EXTMemoryObject.glMemoryObjectParameteriEXT(
                    memory, EXTMemoryObject.GL_DEDICATED_MEMORY_OBJECT_EXT, GL32.GL_TRUE);
            if (ExportedBuffer.WINDOWS) {
                EXTMemoryObjectWin32.glImportMemoryWin32HandleEXT(
                        memory,
                        exported.size(),
                        EXTMemoryObjectWin32.GL_HANDLE_TYPE_OPAQUE_WIN32_KMT_EXT,
                        exported.export());
            } else {
                EXTMemoryObjectFD.glImportMemoryFdEXT(
                        memory, exported.size(), EXTMemoryObjectFD.GL_HANDLE_TYPE_OPAQUE_FD_EXT, (int)
                                exported.export());
            }
            buffer = GL32.glGenBuffers();
            owner.onClose(() -> {
                GL32.glFinish(); // the memory is about to go
                isFree();
                GL32.glDeleteBuffers(buffer);
            });
            bind();
            EXTMemoryObject.glBufferStorageMemEXT(GL32.GL_PIXEL_UNPACK_BUFFER, bytes, memory, 0);
            GL32.glBindBuffer(GL32.GL_PIXEL_UNPACK_BUFFER, 0);
        }

        @Override
        public void write(Commands cmd, List<Image> images, long bytesEach) {
            for (int i = 0; i < images.size(); i++) {
                Transfers.copy(cmd, images.get(i), exported.handle(), i * bytesEach);
            }
            exported.release(cmd);
        }

        @Override
        public long bind() {
            GL32.glBindBuffer(GL32.GL_PIXEL_UNPACK_BUFFER, buffer);
            return 0;
        }

        @Override
        public void unbind() {
            GL32.glBindBuffer(GL32.GL_PIXEL_UNPACK_BUFFER, 0);
            fence = GL32.glFenceSync(GL32.GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        }

        @Override
        public boolean isFree() {
            if (fence != 0
                    && GL32.glClientWaitSync(fence, GL32.GL_SYNC_FLUSH_COMMANDS_BIT, 0) != GL32.GL_TIMEOUT_EXPIRED) {
                GL32.glDeleteSync(fence);
                fence = 0;
            }
            return fence == 0;
        }
    }

    /** Memory that the CPU sees, for every other pair of drivers. */
    final class Mapped implements TransferBuffer {
        private final Buffer buffer;

        Mapped(Owner owner, Device device, long bytes) {
            buffer = new Buffer(owner, device, bytes, Buffer.Access.READBACK);
        }

        @Override
        public void write(Commands cmd, List<Image> images, long bytesEach) {
            cmd.barrier(buffer.as(Use.COPY_TO));
            for (int i = 0; i < images.size(); i++) {
                Transfers.copy(cmd, images.get(i), buffer.handle(), i * bytesEach);
            }
            cmd.barrier(buffer.as(Use.HOST_READ));
        }

        @Override
        public long bind() {
            return MemoryUtil.memAddress(buffer.read());
        }

        @Override
        public void unbind() {}

        @Override
        public boolean isFree() {
            return true;
        }
    }
}

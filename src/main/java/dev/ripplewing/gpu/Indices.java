package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK10.*;

/** An index buffer that never changes. */
public final class Indices {
    private final Buffer buffer;
    private final int count;

    public Indices(Owner owner, Commands cmd, int... indices) {
        count = indices.length;
        buffer = new Buffer(owner, cmd.device(), (long) count * Integer.BYTES, Buffer.Access.GPU_ONLY);
        Transfers.upload(cmd, buffer, bytes -> bytes.asIntBuffer().put(indices));
        cmd.barrier(buffer.as(Use.INDICES));
    }

    public int count() {
        return count;
    }

    /** With the pipeline and these indices bound. */
    public void draw(Commands cmd, int firstInstance, int instances) {
        vkCmdDrawIndexed(cmd.handle(), count, instances, 0, 0, firstInstance);
    }

    public void bind(Commands cmd) {
        vkCmdBindIndexBuffer(cmd.handle(), buffer.handle(), 0, VK_INDEX_TYPE_UINT32);
    }
}

package dev.ripplewing.overlay;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;

/** Turns what Nuklear has been told to draw into triangles, and draws those. */
final class ShapePass {
    private static final int VERTEX_BYTES = 20;

    /** All that Nuklear's 16-bit indices can address. The open panel takes about a tenth. */
    private static final int MOST_VERTICES = 65_535;

    private static final int COMMAND_BYTES = 1 << 16;

    record Screen(float width, float height) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(width).putFloat(height);
        }
    }

    /** Indices that share a scissor rectangle. */
    private record Batch(int indices, int left, int top, int right, int bottom) {}

    private final Cached<GraphicsPipeline> pipelines;

    // Nuklear reads back what it writes, which is slow in mapped memory, so it works here and the result is copied.
    private final ByteBuffer vertexMemory;
    private final ByteBuffer indexMemory;
    private final ByteBuffer commandMemory;

    ShapePass(Owner owner) {
        pipelines = new Cached<>(owner);
        vertexMemory = allocate(owner, MOST_VERTICES * VERTEX_BYTES);
        indexMemory = allocate(owner, 3 * MOST_VERTICES * Short.BYTES);
        commandMemory = allocate(owner, COMMAND_BYTES);
    }

    /** Uploads the triangles, and returns the draws, to run inside a rendering to {@code screen}. */
    Runnable prepare(Commands cmd, NkContext context, Fonts fonts, Image screen) {
        try (MemoryStack stack = stackPush()) {
            NkBuffer commands = wrap(commandMemory, stack);
            NkBuffer vertexBuffer = wrap(vertexMemory, stack);
            NkBuffer indexBuffer = wrap(indexMemory, stack);
            nk_convert(context, commands, vertexBuffer, indexBuffer, config(fonts, stack));
            if (indexBuffer.allocated() == 0) {
                return () -> {};
            }
            Binding.Slice vertices = upload(cmd, vertexMemory, vertexBuffer);
            Binding.Slice indices = upload(cmd, indexMemory, indexBuffer);
            List<Batch> batches = batches(context, commands, screen);
            GraphicsPipeline pipeline = pipeline(cmd, new Target(screen).formats());
            return () -> {
                pipeline.bind(cmd, vertices, fonts.atlas().sampled(Filter.BILINEAR))
                        .push(cmd, new Screen(screen.width(), screen.height()));
                vkCmdBindIndexBuffer(cmd.handle(), indices.buffer(), indices.offset(), VK_INDEX_TYPE_UINT16);
                draw(cmd, batches);
            };
        }
    }

    private static void draw(Commands cmd, List<Batch> batches) {
        int first = 0;
        for (Batch batch : batches) {
            if (batch.indices() > 0 && batch.right() > batch.left() && batch.bottom() > batch.top()) {
                Target.clip(cmd, batch.left(), batch.top(), batch.right() - batch.left(), batch.bottom() - batch.top());
                vkCmdDrawIndexed(cmd.handle(), batch.indices(), 1, first, 0, 0);
            }
            first += batch.indices();
        }
    }

    private GraphicsPipeline pipeline(Commands cmd, Target.Formats formats) {
        return pipelines.get(
                cmd,
                formats,
                owner -> new GraphicsPipeline(
                        owner,
                        cmd.device(),
                        "overlay/shapes.vert",
                        "overlay/shapes.frag",
                        GraphicsPipeline.Mode.OVERLAY,
                        formats,
                        formats.color().srgb() ? 1 : 0));
    }

    private static List<Batch> batches(NkContext context, NkBuffer commands, Image screen) {
        List<Batch> batches = new ArrayList<>();
        for (NkDrawCommand it = nk__draw_begin(context, commands);
                it != null;
                it = nk__draw_next(it, commands, context)) {
            NkRect clip = it.clip_rect();
            batches.add(new Batch(
                    it.elem_count(),
                    Math.max(0, (int) clip.x()),
                    Math.max(0, (int) clip.y()),
                    Math.min(screen.width(), (int) (clip.x() + clip.w())),
                    Math.min(screen.height(), (int) (clip.y() + clip.h()))));
        }
        return batches;
    }

    private static NkConvertConfig config(Fonts fonts, MemoryStack stack) {
        var layout = NkDrawVertexLayoutElement.calloc(4, stack);
        layout.get(0).attribute(NK_VERTEX_POSITION).format(NK_FORMAT_FLOAT).offset(0);
        layout.get(1).attribute(NK_VERTEX_TEXCOORD).format(NK_FORMAT_FLOAT).offset(8);
        layout.get(2).attribute(NK_VERTEX_COLOR).format(NK_FORMAT_R8G8B8A8).offset(16);
        layout.get(3).attribute(NK_VERTEX_ATTRIBUTE_COUNT).format(NK_FORMAT_COUNT);
        return NkConvertConfig.calloc(stack)
                .vertex_layout(layout)
                .vertex_size(VERTEX_BYTES)
                .vertex_alignment(Float.BYTES)
                .tex_null(it -> it.uv()
                        .set((float) fonts.solid().x(), (float) fonts.solid().y()))
                .global_alpha(1)
                .shape_AA(NK_ANTI_ALIASING_ON)
                .line_AA(NK_ANTI_ALIASING_ON);
    }

    private static Binding.Slice upload(Commands cmd, ByteBuffer memory, NkBuffer filled) {
        Binding.Slice slice = cmd.upload((int) filled.allocated());
        slice.bytes().put(memory.slice(0, (int) filled.allocated()));
        return slice;
    }

    private static NkBuffer wrap(ByteBuffer memory, MemoryStack stack) {
        NkBuffer buffer = NkBuffer.calloc(stack);
        nk_buffer_init_fixed(buffer, memory);
        return buffer;
    }

    static ByteBuffer allocate(Owner owner, int bytes) {
        ByteBuffer memory = memAlloc(bytes);
        owner.onClose(() -> memFree(memory));
        return memory;
    }
}

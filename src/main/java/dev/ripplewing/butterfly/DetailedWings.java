package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.SunShadows;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.stream.IntStream;

/** Draws a flock in two instanced draws: the full mesh for those that look large, and two quads for the rest. */
final class DetailedWings implements Wings {
    /** A vertex's place in its part is given in twelfths, so a part's rows and columns must divide 12. */
    private static final int GRID_STEPS = 12;

    // The parts, as butterfly/near.vert numbers them.
    private static final int BODY = 0;
    private static final int FORE = 1;
    private static final int HIND = 2;
    private static final int ANTENNA = 3;
    private static final int FIRST_LEG = 4;

    private static final int DRAW_COMMAND_BYTES = 20;

    record Animation(float wingspan, float flapSpeed, float sinceTick, float ofTick) implements Block {
        static Animation of(DrawContext context, FlockParameters parameters) {
            return new Animation(
                    (float) parameters.wingspan(), (float) parameters.flapSpeed(), (float) context.sinceTick(), (float)
                            Math.min(1, context.sinceTick() * parameters.tickRate()));
        }

        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(wingspan).putFloat(flapSpeed).putFloat(sinceTick).putFloat(ofTick);
        }
    }

    record LodSelection(float wingspan, float sinceTick, int count) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(wingspan).putFloat(sinceTick).putInt(count);
        }
    }

    record ShadowExtent(Vec2 metres, float unit) implements Block {
        static final ShadowExtent NONE = new ShadowExtent(new Vec2(1, 1), 0);

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, metres).putFloat(unit);
        }
    }

    record Compaction(int words) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(words);
        }
    }

    /** The level of detail: two bits for each butterfly, and the indices of the near ones. */
    private record LodBuffers(int words, Buffer masks, Buffer near) {
        static LodBuffers of(Owner owner, Device device, int count) {
            int words = (count + Integer.SIZE - 1) / Integer.SIZE;
            return new LodBuffers(
                    words,
                    new Buffer(owner, device, 2L * words * Integer.BYTES, Buffer.Access.GPU_ONLY),
                    new Buffer(owner, device, (long) count * Integer.BYTES, Buffer.Access.GPU_ONLY));
        }
    }

    private final Indices fullMesh;
    private final Indices cheapMesh;
    private final Cached<LodBuffers> lodBuffers;
    private final Buffer nearDraw;
    private final ComputePipeline selectLod;
    private final ComputePipeline compact;
    private final GraphicsPipeline near;
    private final GraphicsPipeline far;

    DetailedWings(Owner owner, Commands cmd, Target.Formats formats) {
        Device device = cmd.device();
        fullMesh = new Indices(owner, cmd, fullMesh());
        cheapMesh = new Indices(owner, cmd, 0, 1, 2, 2, 1, 3, 0, 5, 2, 2, 5, 7);
        lodBuffers = new Cached<>(owner);
        nearDraw = new Buffer(owner, device, DRAW_COMMAND_BYTES, Buffer.Access.GPU_ONLY);
        selectLod = new ComputePipeline(owner, device, "butterfly/select_lod.comp");
        compact = new ComputePipeline(owner, device, "butterfly/compact.comp", fullMesh.count());
        near = pipeline(owner, device, "butterfly/near.vert", formats);
        far = pipeline(owner, device, "butterfly/far.vert", formats);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Flock flock, FlockParameters parameters, Target.Start start) {
        LodBuffers lod = lodBuffers.get(cmd, flock.count(), owner -> LodBuffers.of(owner, cmd.device(), flock.count()));
        Animation animation = Animation.of(context, parameters);
        Buffer state = flock.state();
        Image wings = flock.atlas(cmd);
        Binding atlas = wings.sampled(Filter.GRAZING);
        SunShadows shadows = context.shadows();
        Image variance = shadows == null ? null : shadows.variance();
        Image shade = Objects.requireNonNullElse(variance, wings); // the atlas stands in, and is not read
        Binding extent = cmd.uniform(
                shadows == null || variance == null
                        ? ShadowExtent.NONE
                        : new ShadowExtent(shadows.metres(), shadows.unit()));

        cmd.barrier(state.as(Use.COMPUTE_READ), lod.masks().as(Use.COMPUTE_WRITE));
        selectLod
                .bind(cmd, context.view(), state, lod.masks())
                .push(cmd, new LodSelection(animation.wingspan(), animation.sinceTick(), flock.count()))
                .dispatch(cmd, lod.words(), 1);
        cmd.barrier(lod.masks().as(Use.COMPUTE_READ), lod.near().as(Use.COMPUTE_WRITE), nearDraw.as(Use.COMPUTE_WRITE));
        compact.bind(cmd, lod.masks(), lod.near(), nearDraw)
                .push(cmd, new Compaction(lod.words()))
                .dispatchGroups(cmd, 1, 1);

        cmd.barrier(
                shade.as(Use.DRAW_READ),
                state.as(Use.DRAW_READ),
                lod.masks().as(Use.DRAW_READ),
                lod.near().as(Use.DRAW_READ),
                nearDraw.as(Use.INDIRECT));
        context.target().render(cmd, start, () -> {
            near.bind(cmd, context.view(), state, atlas, lod.near(), shade.level(0), extent)
                    .push(cmd, animation)
                    .drawIndirect(cmd, fullMesh, nearDraw);
            far.bind(cmd, context.view(), state, atlas, lod.masks(), shade.level(0), extent)
                    .push(cmd, animation)
                    .draw(cmd, cheapMesh, flock.count());
        });
    }

    private static GraphicsPipeline pipeline(Owner owner, Device device, String vertex, Target.Formats formats) {
        Mode mode = formats.samples() > 1 ? Mode.CUTOUT : Mode.TRANSLUCENT;
        return new GraphicsPipeline(
                owner, device, vertex, "butterfly/detailed.frag", mode, formats, mode == Mode.TRANSLUCENT ? 1 : 0);
    }

    private static int[] fullMesh() {
        IntStream.Builder indices = IntStream.builder();
        addGrid(indices, BODY, 0, 6, 12);
        for (int side = 0; side < 2; side++) {
            addGrid(indices, FORE, side, 6, 3);
            addGrid(indices, HIND, side, 4, 3);
            addGrid(indices, ANTENNA, side, 3, 4);
            addGrid(indices, FIRST_LEG, side, 3, 2);
            addGrid(indices, FIRST_LEG + 1, side, 3, 2);
        }
        return indices.build().toArray();
    }

    /** An index is the vertex itself. From the low bits up: column (4 bits), row (4), side (1) and part. */
    private static void addGrid(IntStream.Builder indices, int part, int side, int columns, int rows) {
        int across = GRID_STEPS / columns;
        int down = (GRID_STEPS / rows) << 4;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int corner = (part << 9) + (side << 8) + row * down + column * across;
                indices.add(corner).add(corner + across).add(corner + down);
                indices.add(corner + down).add(corner + across).add(corner + down + across);
            }
        }
    }
}

package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Size;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Lets calm water sleep. Every {@value #SCAN_STEPS} steps a scan finds the tiles that hold a wave, and splats mark
 * theirs as they land. Nothing crosses more than a cell a step, so those tiles and the ones within that many cells are
 * all that need stepping until the next scan. The GPU lists them and dispatches them indirectly: the CPU never knows
 * which they are.
 */
public final class SleepingTiles {
    private static final int SCAN_STEPS = 64;
    private static final int ENOUGH_TILES = 400;

    /**
     * What counts as calm, as a share of the highest drop. Flattening such water is an error that lives for about
     * 1 / (1 - damping) steps and may grow meanwhile, so the share shrinks by that factor: to nothing if undamped.
     */
    private static final double CALM_SHARE = 1e-6;

    record CalmLimit(float metres) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putFloat(metres);
        }
    }

    record TileListing(Size reach, int enoughTiles) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            out.putInt(reach.width()).putInt(reach.height()).putInt(enoughTiles);
        }
    }

    private final Buffer state;
    private final Buffer awake;
    private final Buffer dispatch;
    private final ComputePipeline scan;
    private final ComputePipeline list;
    private @Nullable Tiling tiling;
    private int stepsToScan;
    private boolean splatted;
    private double highestDrop;

    SleepingTiles(Owner owner, Commands cmd, Tiling first) {
        Device device = cmd.device();
        state = new Buffer(owner, device, (4L + 2 * Tiling.MOST_TILES) * Integer.BYTES, Buffer.Access.GPU_ONLY);
        awake = new Buffer(owner, device, (long) Tiling.MOST_TILES * Integer.BYTES, Buffer.Access.GPU_ONLY);
        dispatch = new Buffer(owner, device, 3L * Integer.BYTES, Buffer.Access.GPU_ONLY);
        scan = new ComputePipeline(owner, device, "ripple/scan_tiles.comp");
        list = new ComputePipeline(owner, device, "ripple/list_tiles.comp");
        wakeAll(cmd, first);
    }

    /** For when anything may have changed. The next step starts with a scan. */
    void wakeAll(Commands cmd, Tiling next) {
        tiling = next;
        stepsToScan = 0;
        Transfers.upload(cmd, state, out -> {
            Size count = next.tilesOver(next.grid());
            out.putInt(next.tileCells().width()).putInt(next.tileCells().height());
            out.putInt(count.width()).putInt(count.height());
            for (int tile = 0; tile < next.count(); tile++) {
                out.putInt(1).putInt(1);
            }
        });
    }

    /** Notes that splats of up to this height are about to land, and returns the buffer that they must mark. */
    Buffer expectSplats(double metres) {
        splatted = true;
        highestDrop = Math.max(highestDrop, metres);
        return state;
    }

    /** Makes {@link #awake} and {@link #dispatch} good for the next {@code steps}. */
    void prepare(Commands cmd, Tiling next, int steps, double damping, PingPong<Field> heights, PingPong<Field> spare) {
        if (!next.equals(tiling)) {
            wakeAll(cmd, next);
        }
        boolean due = steps > stepsToScan;
        if (due) {
            scan(cmd, next, heights, new CalmLimit((float) (highestDrop * CALM_SHARE * (1 - damping))));
            stepsToScan = SCAN_STEPS;
        }
        if (due || splatted) {
            list(cmd, next, heights, spare);
            splatted = false;
        }
        stepsToScan -= steps;
    }

    Buffer awake() {
        return awake;
    }

    Buffer dispatch() {
        return dispatch;
    }

    private void scan(Commands cmd, Tiling tiles, PingPong<Field> heights, CalmLimit calm) {
        Image now = heights.current().image();
        Image before = heights.next().image();
        Size count = tiles.tilesOver(tiles.grid());
        cmd.barrier(state.as(Use.COMPUTE_UPDATE), now.as(Use.COMPUTE_READ), before.as(Use.COMPUTE_READ));
        scan.bind(cmd, state, now, before).push(cmd, calm).dispatchGroups(cmd, count.width(), count.height());
    }

    private void list(Commands cmd, Tiling tiles, PingPong<Field> heights, PingPong<Field> spare) {
        Image now = heights.current().image();
        Image before = heights.next().image();
        Image spareNow = spare.current().image();
        Image spareBefore = spare.next().image();
        Size count = tiles.tilesOver(tiles.grid());
        Transfers.upload(
                cmd, dispatch, out -> out.putInt(tiles.groupsInTile()).putInt(0).putInt(tiles.parts()));
        if (spareNow != now) {
            cmd.barrier(spareNow.as(Use.COMPUTE_WRITE), spareBefore.as(Use.COMPUTE_WRITE));
        }
        cmd.barrier(
                state.as(Use.COMPUTE_UPDATE),
                awake.as(Use.COMPUTE_WRITE),
                dispatch.as(Use.COMPUTE_UPDATE),
                now.as(Use.COMPUTE_WRITE),
                before.as(Use.COMPUTE_WRITE));
        list.bind(cmd, state, awake, dispatch, now, before, spareNow, spareBefore)
                .push(cmd, new TileListing(tiles.tilesOver(new Size(SCAN_STEPS, SCAN_STEPS)), ENOUGH_TILES))
                .dispatchGroups(cmd, count.width(), count.height());
        cmd.barrier(awake.as(Use.COMPUTE_READ), dispatch.as(Use.INDIRECT));
    }
}

package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import java.util.Collections;
import java.util.List;

/**
 * Where a solver that floats them has put the boat and the lily pads.
 *
 * @param poses an array of body/pose.glsl's struct
 * @param blend from 0 at the tick before the last to 1 at the last
 * @param boat an index into the poses, or {@link #NONE}
 * @param pads an index for each of the garden's pads
 */
public record FloatingProps(Buffer poses, double blend, int boat, List<Integer> pads) {
    /** It stays where the garden has it, and only rides the surface. */
    public static final int NONE = -1;

    /** {@code anyBuffer} stands in for the poses. */
    static FloatingProps none(Buffer anyBuffer, int pads) {
        return new FloatingProps(anyBuffer, 0, NONE, Collections.nCopies(pads, NONE));
    }

    /** The second binding of garden/floating.glsl. */
    Binding indices(Commands cmd) {
        Binding.Slice slice = cmd.upload((3 + pads.size()) * Integer.BYTES);
        slice.bytes().putFloat((float) blend).putInt(boat);
        pads.forEach(slice.bytes()::putInt);
        return slice;
    }
}

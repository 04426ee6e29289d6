package dev.ripplewing.ripple;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.view.ShoreMap;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Linear water waves over a flat bed, advanced exactly as cosine modes. docs/solvers.md has the method and its limits. */
final class PhysicalSolver implements Solver {
    /** The push constants of spectral_advance.comp. */
    record Advance(Dispersion water) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            water.put(out);
        }
    }

    /** The push constants of spectral_convert.comp. */
    record Conversion(
            Dispersion from,
            boolean fromQuadrature,
            boolean toQuadrature,
            Dispersion to,
            boolean masked,
            float referenceGain)
            implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            from.put(out).putInt(fromQuadrature ? 1 : 0).putInt(toQuadrature ? 1 : 0);
            to.put(out).putInt(masked ? 1 : 0).putFloat(referenceGain);
        }
    }

    private static final String CONVERT = "ripple/spectral_convert.comp";

    /** Its motion is the rise in the last tick. */
    private final SpectralField waves;

    private final DampingMask masks;
    private Dispersion dispersion;
    private @Nullable Field mask;

    PhysicalSolver(Owner owner, Commands cmd, RippleParameters parameters, ShoreMap shore) {
        waves = new SpectralField(owner, cmd, parameters.domain().grid());
        waves.setWrapping(parameters.domain().wraps());
        masks = new DampingMask(owner);
        dispersion = Dispersion.of(parameters, shore.shore().hasLand());
        mask = masks.get(cmd, Losses.physical(parameters), shore, waves.heights());
    }

    @Override
    public void configure(Commands cmd, RippleParameters parameters, ShoreMap shore) {
        Dispersion next = Dispersion.of(parameters, shore.shore().hasLand());
        Field nextMask = masks.get(cmd, Losses.physical(parameters), shore, field());
        // A rise that suited the old frequencies, tick or shore would be a push under the new ones.
        if (!next.equals(dispersion) || !Objects.equals(nextMask, mask)) {
            float gain = shore.shore().hasLand() ? referenceGain(next) : 0;
            waves.filter(cmd, CONVERT, new Conversion(dispersion, false, false, next, mask != null, gain), nextMask);
        }
        waves.setWrapping(parameters.domain().wraps());
        dispersion = next;
        mask = nextMask;
    }

    @Override
    public Field field() {
        return waves.heights();
    }

    @Override
    public @Nullable Field mask() {
        return mask;
    }

    @Override
    public Image lastRise() {
        return waves.motion().image();
    }

    @Override
    public void propagate(Commands cmd) {
        waves.tick(cmd, "ripple/spectral_advance.comp", new Advance(dispersion), mask);
    }

    @Override
    public WaveState save(Owner scratch, Commands cmd) {
        waves.filter(cmd, CONVERT, new Conversion(dispersion, false, true, dispersion, mask != null, 0), null);
        return new WaveState(waves.heights(), waves.motion());
    }

    @Override
    public void load(Owner scratch, Commands cmd, WaveState given) {
        Resampler resampler = new Resampler(scratch, cmd.device());
        resampler.record(cmd, given.height(), waves.heights(), mask);
        resampler.record(cmd, given.quadrature(), waves.motion(), null);
        waves.filter(cmd, CONVERT, new Conversion(dispersion, true, false, dispersion, false, 0), mask);
    }

    /**
     * Land scatters energy from mode to mode, so changes back and forth would pump it up through the modes that gain
     * most. Those that would gain more than a wave of middling length are held back. That wave's own gains multiply to
     * 1 over any round of changes.
     */
    private float referenceGain(Dispersion next) {
        double mode =
                2 * Math.sqrt(Math.min(field().grid().width(), field().grid().height()));
        double before = dispersion.angle(mode);
        return before > 0 ? (float) (next.angle(mode) / before) : 0;
    }
}

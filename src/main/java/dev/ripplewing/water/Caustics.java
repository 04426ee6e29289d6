package dev.ripplewing.water;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.PingPong;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.view.Maps;

/** The sunlight that reaches the bed through the live surface. water/photons.comp has the method. */
final class Caustics {
    private final PingPong<Image> countsInTurn;
    private final Image map;
    private final Variants<Integer, ComputePipeline> trace;
    private final ComputePipeline filter;
    private final int photonsAcross;

    Caustics(Owner owner, Commands cmd, WaterParameters parameters) {
        Device device = cmd.device();
        photonsAcross = parameters.photonsAcross();
        Image.Spec counts = Maps.spec(Format.R32UI, parameters.metres(), parameters.causticSide());
        countsInTurn = new PingPong<>(new Image(owner, device, counts), new Image(owner, device, counts));
        Transfers.clear(cmd, countsInTurn.current());
        map = new Image(owner, device, Maps.spec(Format.RGBA16F, parameters.metres(), parameters.causticSide()));
        trace = new Variants<>(
                features -> new ComputePipeline(owner, device, "water/photons.comp", features, photonsAcross));
        filter = new ComputePipeline(owner, device, "water/caustics.comp");
    }

    /** Over the water; 1 under still water in full sun. */
    Image map() {
        return map;
    }

    void record(Commands cmd, InputBindings inputs, Image fineWaves) {
        Image counts = countsInTurn.current();
        inputs.prepare(cmd, Use.COMPUTE_READ);
        cmd.barrier(counts.as(Use.COMPUTE_UPDATE), fineWaves.as(Use.COMPUTE_READ));
        trace.get(inputs.features())
                .bind(cmd, inputs.and(counts, fineWaves.sampled(Filter.TILED)))
                .dispatch(cmd, counts.width() * photonsAcross, counts.height() * photonsAcross);
        cmd.barrier(counts.as(Use.COMPUTE_READ), countsInTurn.next().as(Use.COMPUTE_WRITE));
        Maps.fill(cmd, filter, map, counts, map, countsInTurn.next());
        countsInTurn.swap();
    }
}

package dev.ripplewing.garden;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;

/** The sunlight that reaches the bed through the live surface. garden/photons.comp has the method. */
final class Caustics {
    private final Image counts;
    private final Image map;
    private final ComputePipeline trace;
    private final ComputePipeline smooth;
    private final int photonsAcross;

    Caustics(Owner owner, Device device, Vec2 pondMetres, Detail detail) {
        photonsAcross = detail.photonsAcross();
        counts = new Image(owner, device, Maps.spec(Format.R32UI, pondMetres, detail.causticSide()));
        map = new Image(owner, device, Maps.spec(Format.RGBA16F, pondMetres, detail.causticSide()));
        trace = new ComputePipeline(owner, device, "garden/photons.comp", photonsAcross);
        smooth = new ComputePipeline(owner, device, "garden/caustics.comp");
    }

    /** Over the pond; 1 under still water in full sun. */
    Image map() {
        return map;
    }

    void record(Commands cmd, Lighting lighting) {
        Transfers.clear(cmd, counts);
        lighting.prepare(cmd, Use.COMPUTE_READ);
        cmd.barrier(counts.as(Use.COMPUTE_UPDATE));
        trace.bind(cmd, lighting.and(counts))
                .dispatch(cmd, counts.width() * photonsAcross, counts.height() * photonsAcross);
        cmd.barrier(counts.as(Use.COMPUTE_READ));
        Maps.fill(cmd, smooth, map, counts, map);
    }
}

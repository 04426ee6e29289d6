package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;

/** Images that lie over a rectangle of the world, with square texels. */
public final class Maps {
    public static final int LEVELS = 6;

    private Maps() {}

    public static Image.Spec spec(Format format, Vec2 metres, int longerSide) {
        double texelsPerMetre = longerSide / Math.max(metres.x(), metres.y());
        return Image.Spec.of(format, (int) Math.max(2, Math.round(metres.x() * texelsPerMetre)), (int)
                Math.max(2, Math.round(metres.y() * texelsPerMetre)));
    }

    public static Image mipmapped(Owner owner, Device device, Vec2 metres, int longerSide) {
        return new Image(owner, device, spec(Format.RGBA16F, metres, longerSide).withLevels(LEVELS));
    }

    /** Gives an image a depth buffer, to draw into. */
    public static Target target(Owner owner, Device device, Image color) {
        return new Target(color, new Image(owner, device, Image.Spec.of(Format.DEPTH, color.width(), color.height())));
    }

    /** Runs a shader that writes every texel of {@code map}, which is among its bindings, then makes the mip levels. */
    public static void fill(Commands cmd, ComputePipeline shader, Image map, Binding... bindings) {
        cmd.barrier(map.as(Use.COMPUTE_WRITE));
        shader.bind(cmd, bindings).dispatch(cmd, map.width(), map.height());
        cmd.makeMipmaps(map);
    }
}

package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.render.ShockwaveRenderer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.sim.World;

/** Shockwaves in a host program. */
final class HostShockwaves extends HostEffect implements ShockwaveEffect {
    private final ShockwaveRenderer renderer;

    HostShockwaves(Owner owner, HostFrames frames, Scene scene) {
        super(owner, frames, scene, World.Part.SHOCKWAVES);
        renderer = new ShockwaveRenderer(owner);
    }

    @Override
    public void add(Shockwave wave) {
        run(() -> world.add(requireNonNull(wave, "wave")));
    }

    @Override
    public void draw(Frame frame, VulkanImage color) {
        record(frame, cmd -> {
            Image picture = HostImages.wrapColor(cmd.device(), color);
            if (color.samples() > 1) {
                throw new IllegalArgumentException(
                        "shockwaves need an image with one sample a pixel. Resolve it first");
            }
            if (renderer.drawInPlace(cmd, world, picture)) {
                cmd.barrier(picture.as(Use.FOREIGN));
            }
        });
    }
}

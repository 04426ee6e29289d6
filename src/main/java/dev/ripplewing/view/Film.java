package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Size;

/** The images that a frame's linear light is drawn into, and the passes that develop it into sRGB. */
public final class Film {
    private final Target target;
    private final Image light;
    private final ComputePipeline resolve;
    private final ComputePipeline develop;

    public Film(Owner owner, Device device, Size size, int samples) {
        var spec = Image.Spec.of(Format.RGBA16F, size.width(), size.height());
        light = new Image(owner, device, spec);
        target = new Target(
                samples == 1 ? light : new Image(owner, device, spec.withSamples(samples)),
                new Image(
                        owner,
                        device,
                        Image.Spec.of(Format.DEPTH, size.width(), size.height()).withSamples(samples)));
        resolve = new ComputePipeline(owner, device, "view/resolve.comp", samples);
        develop = new ComputePipeline(owner, device, "view/develop.comp");
    }

    public Target target() {
        return target;
    }

    /** {@code picture} is RGBA8, of the film's size. */
    public void develop(Commands cmd, Image picture) {
        cmd.pass("develop", () -> {
            if (target.formats().samples() > 1) {
                cmd.barrier(target.color().as(Use.COMPUTE_READ), light.as(Use.COMPUTE_WRITE));
                resolve.bind(cmd, target.color(), light).dispatch(cmd, light.width(), light.height());
            }
            cmd.barrier(light.as(Use.COMPUTE_READ), picture.as(Use.COMPUTE_WRITE));
            develop.bind(cmd, light, picture).dispatch(cmd, light.width(), light.height());
        });
    }
}

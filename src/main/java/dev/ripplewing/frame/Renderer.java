package dev.ripplewing.frame;

import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.HdrTarget;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ViewBlock;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Draws a world. The demo, {@code render}, {@code bench} and the tests all take this one path. */
public final class Renderer {
    /** All that depends on the frame's size. */
    private record Images(HdrTarget film, Image developed, Image distorted) {
        static Images of(Owner owner, Device device, HdrTarget.Spec stock) {
            Size size = stock.size();
            var spec = Image.Spec.of(Format.RGBA8, size.width(), size.height());
            return new Images(
                    new HdrTarget(owner, device, stock),
                    new Image(owner, device, spec),
                    new Image(owner, device, spec));
        }
    }

    private final Device device;
    private final Cached<Images> images;
    private final SceneryCache looks;

    // The last that the device was found to have room for.
    private @Nullable Scene fittedScene;
    private @Nullable Size fittedSize;

    public Renderer(Owner owner, Device device) {
        this.device = device;
        images = new Cached<>(owner);
        looks = new SceneryCache(owner);
    }

    /** The next frame reads this picture, mesh or mesh texture, even if it has done so before. */
    public void reread(Path file) {
        looks.reread(file);
    }

    /** Returns the picture: RGBA8 that holds sRGB, good until the next call. */
    public Image draw(Commands cmd, World world, Size size) {
        Scene scene = world.scene();
        if (!scene.equals(fittedScene) || !size.equals(fittedSize)) {
            MemoryEstimate.check(device.facts(), scene, size);
            fittedScene = scene;
            fittedSize = size;
        }
        HdrTarget.Spec stock = HdrTarget.Spec.of(device, scene, size);
        Images frame = images.get(cmd, stock, owner -> Images.of(owner, device, stock));
        Target target = frame.film().target();
        DrawContext context =
                new DrawContext(scene, world.time(), world.sinceTick(), cmd.uniform(ViewBlock.of(scene, size)), target);

        ButterflyPlayer butterflies = world.butterflies();
        boolean flying = world.flock(cmd) != null;
        var inputs = new Scenery.Inputs(world.surface(cmd), other -> butterflies.draw(cmd, other), world.boatPose(cmd));
        looks.of(cmd, world, target.formats()).draw(cmd, context, inputs);
        if (flying) {
            cmd.pass("butterflies", () -> butterflies.draw(cmd, context));
        }
        frame.film().toneMap(cmd, scene, frame.developed());

        if (!world.shockwaves().prepare(cmd, frame.distorted().format())) {
            return frame.developed();
        }
        world.shockwaves().draw(cmd, frame.developed(), target.depth(), frame.distorted());
        return frame.distorted();
    }
}

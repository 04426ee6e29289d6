package dev.ripplewing.render;

import dev.ripplewing.garden.Lanterns;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.UnusedSettings;
import dev.ripplewing.scene.View;
import dev.ripplewing.sim.MemoryEstimate;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.HdrTarget;
import dev.ripplewing.view.ViewBlock;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws a world. The demo, {@code render}, {@code bench} and the tests all take this one path. */
public final class Renderer {
    /** All that depends on the frame's size. */
    private record FrameImages(HdrTarget hdr, Image toneMapped, Image distorted) {
        static FrameImages of(Owner owner, Device device, HdrTarget.Spec hdr) {
            var spec =
                    Image.Spec.of(Format.RGBA8, hdr.size().width(), hdr.size().height());
            return new FrameImages(
                    new HdrTarget(owner, device, hdr), new Image(owner, device, spec), new Image(owner, device, spec));
        }
    }

    private final Cached<FrameImages> images;
    private final Backdrops backdrops;
    private final FlockRenderer butterflies;
    private final ObjectRenderer objects;
    private final RainRenderer rain;
    private final ShockwaveRenderer shockwaves;
    private final Set<String> reported = new HashSet<>();

    // The last that the device was found to have room for.
    private @Nullable Scene fittedScene;
    private @Nullable Size fittedSize;

    public Renderer(Owner owner) {
        images = new Cached<>(owner);
        butterflies = new FlockRenderer(owner);
        objects = new ObjectRenderer(owner);
        backdrops = new Backdrops(owner, new GardenBackdrop.Others(butterflies, objects));
        rain = new RainRenderer(owner);
        shockwaves = new ShockwaveRenderer(owner);
    }

    /** The next frame reads this picture, mesh or mesh texture, even if it has done so before. */
    public void reread(Path file) {
        backdrops.reread(file);
    }

    /** Returns the picture: RGBA8 that holds sRGB, good until the next call. */
    public Image draw(Commands cmd, World world, Size size) {
        Scene scene = world.scene();
        FrameImages frame = images(cmd, scene, size);
        Target target = frame.hdr().target();
        DrawContext context = context(cmd, world, view(cmd, world, size), target);

        if (scene.get(View.TRANSPARENT)) {
            target.render(cmd, Target.Start.CLEAR, () -> {});
        } else {
            drawBackdrop(cmd, world, context);
        }
        // The flock stays with the camera, not with a grid that moves by steps.
        butterflies.drawPass(
                cmd,
                world,
                world.focus().length() == 0 ? context : context(cmd, world, Cameras.view(scene, size), target));
        rain.drawPass(cmd, world, context);
        frame.hdr().toneMap(cmd, ToneMapping.grade(scene), frame.toneMapped());
        return shockwaves.draw(cmd, world, frame.toneMapped(), target.depth(), frame.distorted());
    }

    /** The present moment of a world, from one point of view. */
    public static DrawContext context(Commands cmd, World world, ViewBlock view, Target target) {
        return new DrawContext(view, world.time(), world.clock().sinceTick(), cmd.uniform(view), target);
    }

    private void drawBackdrop(Commands cmd, World world, DrawContext context) {
        Image surface = world.ripples().surface(cmd);
        BackdropPass backdrop = backdrops.of(cmd, world, context.target().formats());
        backdrop.draw(cmd, world, context, surface);
        if (!backdrop.drawsObjects()) {
            objects.drawPass(cmd, world, context);
        }
    }

    private static ViewBlock view(Commands cmd, World world, Size size) {
        ViewBlock view = Cameras.view(world.scene(), size, world.focus());
        int lanterns = world.scene().get(Garden.LANTERNS);
        Garden garden = lanterns == 0 ? null : world.garden().layout(cmd);
        return garden == null ? view : Lanterns.light(view, garden, lanterns);
    }

    private FrameImages images(Commands cmd, Scene scene, Size size) {
        Device device = cmd.device();
        if (!scene.equals(fittedScene) || !size.equals(fittedSize)) {
            MemoryEstimate.check(device.facts(), scene, size);
            reportUnusedFiles(scene);
            fittedScene = scene;
            fittedSize = size;
        }
        HdrTarget.Spec spec = ToneMapping.target(device, scene, size);
        return images.get(cmd, spec, owner -> FrameImages.of(owner, device, spec));
    }

    private void reportUnusedFiles(Scene scene) {
        for (String notice : UnusedSettings.notices(scene, Settings.files())) {
            if (reported.add(notice)) {
                System.getLogger("ripplewing").log(System.Logger.Level.WARNING, notice);
            }
        }
    }
}

package dev.ripplewing.render;

import dev.ripplewing.garden.Lanterns;
import dev.ripplewing.gpu.Binding;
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
import dev.ripplewing.sim.AntiAliasing;
import dev.ripplewing.sim.MemoryEstimate;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.HdrTarget;
import dev.ripplewing.view.ViewBlock;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Draws a world. The demo, {@code render}, {@code bench} and the tests all take this one path. */
public final class Renderer {
    /** All that depends on the frame's size. */
    private record FrameImages(HdrTarget hdr, @Nullable JitteredFrames jittered, Image toneMapped, Image distorted) {
        static FrameImages of(Owner owner, Device device, HdrTarget.Spec wanted, boolean jitters) {
            var spec = Image.Spec.of(
                    Format.RGBA8, wanted.size().width(), wanted.size().height());
            var hdr = new HdrTarget(owner, device, wanted);
            return new FrameImages(
                    hdr,
                    jitters ? new JitteredFrames(owner, device, hdr.target()) : null,
                    new Image(owner, device, spec),
                    new Image(owner, device, spec));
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

    /** Returns a picture that no earlier one has a part in: RGBA8 that holds sRGB, good until the next call. */
    public Image draw(Commands cmd, World world, Size size) {
        return draw(cmd, world, size, false);
    }

    /** The same, for a frame that is shown right after the last. A garden builds on that one, and is drawn far sooner. */
    public Image drawNext(Commands cmd, World world, Size size) {
        return draw(cmd, world, size, true);
    }

    private Image draw(Commands cmd, World world, Size size, boolean follows) {
        Scene scene = world.scene();
        FrameImages frame = images(cmd, scene, size);
        Target target = frame.hdr().target();
        DrawContext context = context(cmd, world, view(cmd, world, size), target);

        BackdropPass.Prepared backdrop = prepareBackdrop(cmd, world, context);
        // The flock stays with the camera, not with a grid that moves by steps.
        DrawContext flock = world.focus().length() == 0
                ? context.withShadows(backdrop.shadows())
                : context(cmd, world, Cameras.view(scene, size), target);
        JitteredFrames jittered = frame.jittered();
        if (jittered == null) {
            backdrop.draw().accept(context);
            butterflies.drawPass(cmd, world, flock);
        } else {
            jittered.draw(cmd, scene, context.camera(), follows, jitter -> {
                backdrop.draw().accept(context(cmd, world, context.camera().shifted(jitter.pixels()), target));
                Binding shifted = cmd.uniform(flock.camera().shifted(jitter.pixels()));
                butterflies.drawPass(cmd, world, flock.from(shifted, target).later(jitter.seconds()));
            });
        }
        rain.drawPass(cmd, world, context);
        frame.hdr().toneMap(cmd, ToneMapping.grade(scene), frame.toneMapped());
        return shockwaves.draw(cmd, world, frame.toneMapped(), target.depth(), frame.distorted());
    }

    /** The present moment of a world, from one point of view. */
    public static DrawContext context(Commands cmd, World world, ViewBlock view, Target target) {
        return new DrawContext(view, world.time(), world.clock().sinceTick(), cmd.uniform(view), target, null);
    }

    /** With the obstacles and bodies. */
    private BackdropPass.Prepared prepareBackdrop(Commands cmd, World world, DrawContext context) {
        if (world.scene().get(View.TRANSPARENT)) {
            return new BackdropPass.Prepared(it -> it.target().render(cmd, Target.Start.CLEAR, () -> {}), null);
        }
        Image surface = world.ripples().surface(cmd);
        BackdropPass backdrop = backdrops.of(cmd, world, context.target().formats());
        BackdropPass.Prepared prepared = backdrop.prepare(cmd, world, context, surface);
        return backdrop.drawsObjects()
                ? prepared
                : new BackdropPass.Prepared(
                        prepared.draw().andThen(it -> objects.drawPass(cmd, world, it)), prepared.shadows());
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
        boolean jitters = AntiAliasing.of(scene) == AntiAliasing.JITTERED;
        return images.get(cmd, List.of(spec, jitters), owner -> FrameImages.of(owner, device, spec, jitters));
    }

    private void reportUnusedFiles(Scene scene) {
        for (String notice : UnusedSettings.notices(scene, Settings.files())) {
            if (reported.add(notice)) {
                System.getLogger("ripplewing").log(System.Logger.Level.WARNING, notice);
            }
        }
    }
}

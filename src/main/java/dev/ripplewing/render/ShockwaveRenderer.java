package dev.ripplewing.render;

import dev.ripplewing.distortion.ShockwavePass;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.sim.ShockwaveSimulation;
import dev.ripplewing.sim.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bends a finished picture by a world's shockwaves. */
public final class ShockwaveRenderer {
    private final Cached<ShockwavePass> pass;

    /** A pass cannot sample the image that it draws to, so a picture that is bent in place is copied first. */
    private final Cached<Image> copy;

    public ShockwaveRenderer(Owner owner) {
        pass = new Cached<>(owner);
        copy = new Cached<>(owner);
    }

    /** Returns whether any wave was live. */
    public boolean drawInPlace(Commands cmd, World world, Image picture) {
        if (!prepare(cmd, world, picture.format())) {
            return false;
        }
        Image before = copy.get(cmd, picture.spec(), it -> new Image(it, cmd.device(), picture.spec()));
        cmd.copy(picture, before);
        draw(cmd, world, before, null, picture);
        return true;
    }

    /**
     * Returns {@code target}, or {@code picture} itself while no wave is live. Anchored waves need the {@code depth} that
     * the scene's own camera drew.
     */
    Image draw(Commands cmd, World world, Image picture, @Nullable Image depth, Image target) {
        if (!prepare(cmd, world, target.format())) {
            return picture;
        }
        Scene scene = world.scene();
        ShockwaveSimulation waves = world.shockwaves();
        List<ShockwavePass.Live> live = waves.live().stream()
                .map(wave -> new ShockwavePass.Live(wave.at(), world.time() - wave.time(), waves.origin(wave)))
                .toList();
        pass(cmd).record(cmd, scene, live, picture, scene.get(Distortion.ANCHORED) ? depth : null, target);
        return target;
    }

    /** Builds the pipeline before the first wave needs it, and returns whether there is anything to draw. */
    private boolean prepare(Commands cmd, World world, Format format) {
        pass(cmd).prepare(world.scene(), format);
        return !world.shockwaves().live().isEmpty();
    }

    private ShockwavePass pass(Commands cmd) {
        return pass.get(cmd, cmd.device(), it -> new ShockwavePass(it, cmd.device()));
    }
}

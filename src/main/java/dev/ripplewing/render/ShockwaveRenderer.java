package dev.ripplewing.render;

import dev.ripplewing.distortion.Anchor;
import dev.ripplewing.distortion.ShockwaveParameters;
import dev.ripplewing.distortion.ShockwavePass;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.ShockwaveSimulation;
import dev.ripplewing.sim.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
        Image anchorDepth = world.scene().get(Distortion.ANCHORED) ? depth : null;
        List<ShockwavePass.Live> live = live(world, anchorDepth != null, (double) picture.width() / picture.height());
        pass(cmd).record(cmd, parameters(world.scene()), live, picture, anchorDepth, target);
        return target;
    }

    private static ShockwaveParameters parameters(Scene scene) {
        return new ShockwaveParameters(
                scene.get(Distortion.STRENGTH),
                scene.get(Distortion.WIDTH),
                scene.get(Distortion.FREQUENCY),
                scene.get(Distortion.SPEED),
                scene.get(Distortion.PHASE_SPEED),
                scene.get(Distortion.LIFETIME),
                scene.get(Distortion.FRINGE),
                scene.get(Distortion.CREST));
    }

    private static List<ShockwavePass.Live> live(World world, boolean anchored, double aspect) {
        ShockwaveSimulation waves = world.shockwaves();
        Camera camera = new Camera(world.scene(), aspect);
        List<ShockwavePass.Live> live = new ArrayList<>();
        for (Shockwave wave : waves.live()) {
            Optional<Anchor> anchor = anchored
                    ? anchor(wave.at(), waves.origin(wave), camera, aspect)
                    : Optional.of(Anchor.inFrame(wave.at()));
            anchor.ifPresent(it -> live.add(new ShockwavePass.Live(it, waves.age(wave))));
        }
        return live;
    }

    /** The point of the water that {@code at} showed in the scene {@code then}. A wave on the sky stays in the frame. */
    private static Optional<Anchor> anchor(Vec2 at, Scene then, Camera now, double aspect) {
        return new Camera(then, aspect)
                .pick(at)
                .map(onPond -> Anchor.onWater(onPond.fromCentre(then.get(Water.SIZE)), now))
                .orElseGet(() -> Optional.of(Anchor.inFrame(at)));
    }

    /** Builds the pipeline before the first wave needs it, and returns whether there is anything to draw. */
    private boolean prepare(Commands cmd, World world, Format format) {
        pass(cmd).prepare(parameters(world.scene()), format);
        return !world.shockwaves().live().isEmpty();
    }

    private ShockwavePass pass(Commands cmd) {
        return pass.get(cmd, cmd.device(), it -> new ShockwavePass(it, cmd.device()));
    }
}

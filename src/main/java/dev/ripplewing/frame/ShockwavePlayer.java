package dev.ripplewing.frame;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.Frame;
import dev.ripplewing.ShockwaveEffect;
import dev.ripplewing.VulkanImage;
import dev.ripplewing.distortion.ShockwavePass;
import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shockwaves as they play. Each follows from its age, so they have no state on the GPU. */
public final class ShockwavePlayer extends Player implements ShockwaveEffect {
    private final Cached<ShockwavePass> pass = new Cached<>(owner);

    /** A pass cannot sample the image that it draws to, so a picture that is bent in place is copied first. */
    private final Cached<Image> copy = new Cached<>(owner);

    /** The settings, and so the camera, that a live wave began under, if they have changed since. */
    private final Map<Shockwave, Scene> origins = new HashMap<>();

    private Timeline timeline;

    public ShockwavePlayer(Guest home, Scene scene) {
        this(home, scene, new Timeline(requireNonNull(scene, "scene")));
    }

    ShockwavePlayer(Home home, Scene scene, Timeline timeline) {
        super(home, scene);
        this.timeline = timeline;
    }

    @Override
    public void change(Scene settings) {
        List<Shockwave> live = timeline.shockwavesAt(time, scene.get(Distortion.LIFETIME));
        origins.keySet().retainAll(live);
        live.forEach(wave -> origins.putIfAbsent(wave, scene));
        super.change(settings);
    }

    @Override
    public void add(Shockwave wave) {
        checkOpen();
        timeline.add(requireNonNull(wave, "wave"));
    }

    @Override
    public void draw(Frame frame, VulkanImage color) {
        Commands cmd = commands(frame);
        Image picture = Loans.borrowColor(cmd.device(), color);
        if (color.samples() > 1) {
            throw new IllegalArgumentException("shockwaves need an image with one sample a pixel. Resolve it first");
        }
        if (prepare(cmd, picture.format())) {
            Image before = copy.get(cmd, picture.spec(), it -> new Image(it, cmd.device(), picture.spec()));
            cmd.copy(picture, before);
            draw(cmd, before, null, picture);
            cmd.barrier(picture.as(Use.FOREIGN));
        }
    }

    /** Returns whether there is anything to draw. */
    boolean prepare(Commands cmd, Format format) {
        pass(cmd).prepare(scene, format);
        return !liveAt(time).isEmpty();
    }

    /** Anchored waves need the {@code depth} that the scene's own camera drew. */
    void draw(Commands cmd, Image picture, @Nullable Image depth, Image target) {
        List<ShockwavePass.Live> live = liveAt(time).stream()
                .map(wave -> new ShockwavePass.Live(wave.at(), time - wave.time(), origins.getOrDefault(wave, scene)))
                .toList();
        pass(cmd).record(cmd, scene, live, picture, scene.get(Distortion.ANCHORED) ? depth : null, target);
    }

    /** Those that have ended by then are gone for good. */
    List<Shockwave> liveAt(double seconds) {
        List<Shockwave> live = timeline.shockwavesAt(seconds, scene.get(Distortion.LIFETIME));
        return scene.get(Distortion.ENABLED) ? live : List.of();
    }

    void restart(Scene next, Timeline events) {
        restart(next);
        timeline = events;
        origins.clear();
    }

    @Override
    void tick(Commands cmd) {}

    private ShockwavePass pass(Commands cmd) {
        return pass.get(cmd, cmd.device(), it -> new ShockwavePass(it, cmd.device()));
    }
}

package dev.ripplewing.frame;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.ButterflyEffect;
import dev.ripplewing.Frame;
import dev.ripplewing.VulkanImage;
import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.Surroundings;
import dev.ripplewing.butterfly.Wings;
import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.DrawContext;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The flock as it plays, and its wings for each kind of target that it is drawn into. */
public final class ButterflyPlayer extends Player implements ButterflyEffect {
    /** Tells what there is to notice at a time. */
    interface Senses {
        Surroundings at(Commands cmd, double time);
    }

    private record Scare(Vec2 at, double time) {}

    private final Cached<Flock> flock = new Cached<>(owner);
    private final Variants<Target.Formats, Replaceable<Wings>> wings =
            new Variants<>(formats -> new Replaceable<>(owner));
    private final Placement placement = new Placement();
    private final List<Scare> scares = new ArrayList<>();
    private final Senses senses;
    private @Nullable Buffer touches;

    /** Null until it has been checked against the present settings. */
    private @Nullable Flock built;

    /** A flock that notices only what {@link #scatter} tells it. */
    public ButterflyPlayer(Guest home, Scene scene) {
        super(home, scene);
        senses = (cmd, now) -> scaresAt(now);
    }

    ButterflyPlayer(Home home, Scene scene, Senses senses) {
        super(home, scene);
        this.senses = senses;
    }

    @Override
    public void change(Scene settings) {
        super.change(settings);
        built = null;
        touches = null;
    }

    @Override
    public void place(Matrix4fc worldFromFlock) {
        checkOpen();
        placement.place(worldFromFlock);
    }

    @Override
    public void light(Vector3fc towardSun, float brightness) {
        checkOpen();
        placement.light(towardSun, brightness);
    }

    @Override
    public void scatter(Vector3fc point) {
        checkOpen();
        Vec2 at = placement.onPond(requireNonNull(point, "point"), scene);
        forgetOldScares(time);
        scares.add(new Scare(at, time));
    }

    @Override
    public void draw(
            Frame frame, VulkanImage color, VulkanImage depth, Matrix4fc viewFromWorld, Matrix4fc clipFromView) {
        Commands cmd = commands(frame);
        Target target = Loans.borrowTarget(cmd.device(), color, depth);
        Binding view = cmd.uniform(placement.view(scene, target.color(), viewFromWorld, clipFromView));
        if (flock(cmd) != null) {
            cmd.pass("butterflies", () -> draw(cmd, new DrawContext(scene, time, sinceTick(), view, target)));
            cmd.barrier(
                    target.color().as(Use.FOREIGN),
                    requireNonNull(target.depth()).as(Use.FOREIGN));
        }
    }

    /** Over what the context's target holds. */
    void draw(Commands cmd, DrawContext context) {
        Flock flying = flock(cmd);
        if (flying != null) {
            Target.Formats formats = context.target().formats();
            wings.get(formats)
                    .get(cmd, Wings.key(scene), it -> Wings.of(it, cmd, scene, formats))
                    .draw(cmd, context, flying, Target.Start.KEEP);
        }
    }

    /** Null while no butterfly shows. */
    @Nullable
    Flock flock(Commands cmd) {
        if (built == null && scene.get(Butterflies.ENABLED) && scene.get(Butterflies.COUNT) > 0) {
            built = flock.get(
                    cmd,
                    List.of(restarts, Flock.key(scene)),
                    it -> new Flock(it, cmd, scene, senses.at(cmd, ticks / rate())));
        }
        return built;
    }

    /** Where butterflies touched the water in the last tick. Each tick's are handed out once. */
    @Nullable
    Buffer takeTouches() {
        Buffer taken = isOpen() ? touches : null;
        touches = null;
        return taken;
    }

    @Override
    void tick(Commands cmd) {
        Flock flying = flock(cmd);
        if (flying != null) {
            flying.tick(cmd, scene, senses.at(cmd, ticks / rate()));
            touches = flying.touches();
        }
    }

    private Surroundings scaresAt(double now) {
        forgetOldScares(now);
        List<Surroundings.Blast> blasts = scares.stream()
                .map(scare -> new Surroundings.Blast(scare.at(), Math.max(0, now - scare.time())))
                .toList();
        return new Surroundings(now, List.of(), null, blasts);
    }

    private void forgetOldScares(double now) {
        scares.removeIf(scare -> now - scare.time() > Surroundings.Blast.SECONDS + 1 / rate());
    }
}

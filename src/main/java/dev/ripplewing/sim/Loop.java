package dev.ripplewing.sim;

import dev.ripplewing.body.Bodies;
import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.MapBlend;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Ease;
import dev.ripplewing.scene.Helm;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.Wind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;

/**
 * Makes a stretch of a scene end as it begins. The shown world has played the stretch once, and plays it again from the
 * state that this left. A guide plays it for the first time, and so ends in that very state. Both get the same drops at
 * the same moments, so only older waves differ: those are blended toward the guide's, and butterflies fly to its places.
 */
public final class Loop {
    /** Seconds before its end, at most, at which the loop starts to close. */
    private static final double LONGEST_CLOSING = 5;

    private final World shown;
    private final World guide;
    private final double from;
    private final double seconds;
    private final MapBlend maps;
    private double share;

    /** Both worlds play one scene: {@code shown} has reached the loop's end, and {@code guide} its start. */
    public Loop(Owner owner, Commands cmd, World shown, World guide) {
        this.shown = shown;
        this.guide = guide;
        from = guide.time();
        seconds = shown.time() - from;
        maps = new MapBlend(owner, cmd.device());
        reportJumps();
        shown.shockwaves().carryOver(seconds, from);
        shown.rewindTo(guide);
        shown.ripples().rewindSea(seconds);
        Flock flock = shown.butterflies().flock(cmd);
        if (flock != null) {
            flock.approach(cmd, flock, 0, flap());
        }
    }

    /** Throws {@link BadInputException} unless the two laps of a scene would hold the same things. */
    public static void check(Scene scene, double from, double to) {
        if ((to - from) * scene.get(Settings.TICK_RATE) < 1) {
            throw new BadInputException("a loop must last at least one tick. Take more frames");
        }
        DoublePredicate inside = time -> time > from && time < to;
        if (scene.objects().stream()
                        .anyMatch(it -> it instanceof Body
                                && (inside.test(it.span().time())
                                        || inside.test(it.span().end())))
                || scene.get(Helm.BODY) > 0) {
            throw new BadInputException(
                    "a loop cannot hold a body that comes, goes or is steered. Move the range, or set helm.body = 0");
        }
    }

    public double end() {
        return from + seconds;
    }

    /** How far the water is blended toward the guide's, from 0 to 1. */
    public double share() {
        return share;
    }

    /** Call it whenever both worlds have been played on to one time. */
    public void close(Commands cmd) {
        double closing = Math.min(seconds, LONGEST_CLOSING);
        double next = Ease.SMOOTH.at(Math.max(0, Math.min(1, 1 - (end() - shown.time()) / closing)));
        Flock flock = shown.butterflies().flock(cmd);
        Flock target = guide.butterflies().flock(cmd);
        if (flock != null && target != null && next > share) {
            flock.approach(cmd, target, (next - share) / (1 - share), 0);
        }
        share = next;
        shown.ripples().maps().blendToward(guide.ripples().maps(), maps, share);
        shown.garden()
                .loop(
                        guide.garden(),
                        share,
                        from + seconds / (2 * Math.PI) * Math.sin(2 * Math.PI * (shown.time() - from) / seconds));
        Bodies bodies = shown.objects().bodies().afloat();
        Bodies others = guide.objects().bodies().afloat();
        if (bodies != null && others != null) {
            bodies.showBlended(cmd, others, share);
        }
    }

    /** How far classic wings beat in one lap. */
    private double flap() {
        return shown.scene().get(Butterflies.FLAP_SPEED) * seconds % (2 * Math.PI);
    }

    private void reportJumps() {
        List<String> jumps = new ArrayList<>();
        for (Setting<?> setting : Settings.all()) {
            Object first = guide.scene().get(setting);
            Object last = shown.scene().get(setting);
            boolean turned =
                    setting.key().matches(".*(yaw|azimuth|direction)") && ((Double) last - (Double) first) % 360 == 0;
            if (!first.equals(last) && !turned && shown.scene().has(setting)) {
                jumps.add(setting.key() + ", which a change leaves at another value");
            }
        }
        if (shown.scene()
                .get(Picture.FILE)
                .filter(it -> Picture.isVideo(it) || Picture.isSequence(it))
                .isPresent()) {
            jumps.add("the footage, unless it loops itself");
        }
        if (Water.isOpen(shown.scene()) && shown.scene().get(Wind.SPEED) > 0) {
            jumps.add("the wind's finest waves");
        }
        if (shown.scene().objects().stream()
                .anyMatch(it ->
                        it instanceof Obstacle obstacle && obstacle.velocity().length() > 0)) {
            jumps.add("an obstacle that moves");
        }
        jumps.forEach(
                it -> System.getLogger("ripplewing").log(System.Logger.Level.WARNING, "the loop will jump in " + it));
    }
}

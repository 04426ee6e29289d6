package dev.ripplewing.sim;

import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Input that comes by itself: a drop at every beat, and now and then a curved stroke or a shockwave. */
final class Autoplay {
    private static final double BEAT_SECONDS = 1.7;
    private static final int BEATS_PER_ARC = 7;
    private static final int BEATS_PER_SHOCKWAVE = 16;
    private static final int ARC_PIECES = 16;
    private static final double ARC_SECONDS = 1.8;

    private static final double TOW_EVERY_SECONDS = 19;
    private static final double TOW_SECONDS = 5.5;

    private Autoplay() {}

    static void play(Scene scene, long tick, Consumer<Event> out) {
        double rate = scene.get(Settings.TICK_RATE);
        long ticksPerBeat = Math.max(1, Math.round(BEAT_SECONDS * rate));
        if (tick % ticksPerBeat != 0) {
            return;
        }
        long beat = tick / ticksPerBeat;
        SplittableRandom random = EventQueue.random(scene, beat, 1);
        double time = tick / rate;
        boolean hasBoat = Backdrop.of(scene) instanceof Backdrop.GardenPond && scene.get(Garden.BOAT);
        if (beat % BEATS_PER_ARC == BEATS_PER_ARC - 2 && !hasBoat) {
            arc(scene, time, random, out);
        } else if (beat % BEATS_PER_ARC != BEATS_PER_ARC - 1) {
            out.accept(Pointer.drop(scene, time + random.nextDouble(0.3), nearCentre(random)));
        }
        // The first comes early, so that a newcomer soon sees every effect.
        if (beat == 1) {
            out.accept(new Shockwave(time + 0.9 * BEAT_SECONDS, nearCentre(random)));
        } else if (beat % BEATS_PER_SHOCKWAVE == BEATS_PER_SHOCKWAVE / 2) {
            out.accept(new Shockwave(time + BEAT_SECONDS / 2, nearCentre(random)));
        }
    }

    /** Where it tows the boat: once round a small loop, and then it lets the boat rest. */
    static @Nullable Vec2 tow(double time) {
        double lap = (time % TOW_EVERY_SECONDS - 1.5) / TOW_SECONDS;
        return lap < 0 || lap > 1 ? null : onCircle(-0.6 + 2 * Math.PI * lap);
    }

    private static void arc(Scene scene, double time, SplittableRandom random, Consumer<Event> out) {
        double start = random.nextDouble(2 * Math.PI);
        double turn = (random.nextBoolean() ? 2.2 : -2.2) / ARC_PIECES;
        double seconds = ARC_SECONDS / ARC_PIECES;
        for (int piece = 0; piece < ARC_PIECES; piece++) {
            out.accept(Pointer.stroke(
                    scene,
                    time + piece * seconds,
                    seconds,
                    onCircle(start + piece * turn),
                    onCircle(start + (piece + 1) * turn)));
        }
    }

    private static Vec2 onCircle(double angle) {
        return new Vec2(0.5 + 0.17 * Math.cos(angle), 0.5 + 0.17 * Math.sin(angle));
    }

    private static Vec2 nearCentre(SplittableRandom random) {
        return new Vec2(random.nextDouble(0.3, 0.7), random.nextDouble(0.3, 0.7));
    }
}

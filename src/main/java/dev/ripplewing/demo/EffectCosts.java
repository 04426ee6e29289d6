package dev.ripplewing.demo;

import dev.ripplewing.gpu.PassTimes;
import dev.ripplewing.overlay.Timings;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.sim.EffectToggle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;

/** Each effect's GPU time, as a mean over the last frames that it ran in, and the line that a toggle shows. */
final class EffectCosts {
    private static final int FRAMES = 30;

    /** After a change: the two frames in flight, and the one that compiles what the change needs. */
    private static final int UNSETTLED_FRAMES = 3;

    private final Map<EffectToggle, Deque<Double>> samples = new EnumMap<>(EffectToggle.class);
    private int skip = UNSETTLED_FRAMES;

    /** {@code scene} is what plays now. */
    void add(PassTimes times, Scene scene) {
        if (skip > 0) {
            skip--;
            return;
        }
        for (EffectToggle effect : EffectToggle.values()) {
            double millis = effect.millisIn(times);
            if (effect.isOn(scene) && millis > 0) {
                Deque<Double> recent = samples(effect);
                recent.addLast(millis);
                if (recent.size() > FRAMES) {
                    recent.removeFirst();
                }
            }
        }
    }

    /** The effect has come on, or is another one now: its next frames count, and no earlier ones. */
    void remeasure(EffectToggle effect) {
        samples(effect).clear();
        skip = UNSETTLED_FRAMES;
    }

    /** Such as "Ripples on: 0.42 ms a frame". */
    String describe(EffectToggle effect, Scene scene) {
        String name = effect.name().charAt(0) + effect.label().substring(1);
        return effect.isOn(scene) ? name + " on" + cost(effect, "") : name + " off" + cost(effect, "saves ");
    }

    /** Empty until it has been timed, which on a device without timestamps is never. */
    String cost(EffectToggle effect, String verb) {
        OptionalDouble mean = samples(effect).stream().mapToDouble(it -> it).average();
        return mean.isEmpty()
                ? ""
                : ": " + verb + Timings.format(mean.getAsDouble())
                        + (effect == EffectToggle.DISTORTION ? " while a wave shows" : " a frame");
    }

    private Deque<Double> samples(EffectToggle effect) {
        return samples.computeIfAbsent(effect, key -> new ArrayDeque<>());
    }
}

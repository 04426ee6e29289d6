package dev.ripplewing.bench;

import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Kind;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.EffectToggle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Times what each effect costs. The scene plays on, and a round times a block of frames in each of four states: all
 * effects on, and each one off. Every other round takes them in reverse, so that a steady drift cancels.
 */
final class EffectSuite {
    private static final int ROUNDS = 10;

    /** In frame heights. From the middle, a ring has left a 16:9 frame by then. */
    private static final double LONGEST_REACH = 1;

    private record Costs(List<EffectCost> effects, int frames, Workload load) implements Result {
        @Override
        public List<Map<String, Object>> json() {
            return effects.stream().map(EffectCost::json).toList();
        }

        @Override
        public Map<String, Object> extras() {
            return Json.object("frames_per_state", frames);
        }

        @Override
        public String table() {
            return load.name() + " at " + load.size() + ": " + frames + " frames in each state"
                    + System.lineSeparator().repeat(2) + EffectCost.header()
                    + effects.stream().map(EffectCost::row).collect(Collectors.joining());
        }
    }

    private final Workload load;
    private final int rounds;
    private final int blockFrames;
    private final List<Vec2> shockwaves;
    private final List<Scene> states = new ArrayList<>();

    /** Each repeat times at least {@code frames} in each state. */
    EffectSuite(Workload load, int frames, int repeats) {
        int roundsInRepeat = Math.max(2, Math.min(ROUNDS, frames));
        this.load = load;
        rounds = repeats * roundsInRepeat;
        blockFrames = (frames + roundsInRepeat - 1) / roundsInRepeat;
        shockwaves = firstShockwaves(load.scene());
        Scene allOn = allOn(load.scene(), SceneBench.seconds(blockFrames));
        states.add(allOn);
        Arrays.stream(EffectToggle.values()).forEach(effect -> states.add(effect.set(allOn, false)));
    }

    /** What to open the {@link SceneBench} with. */
    Workload workload() {
        return new Workload(load.name(), states.get(0), load.size());
    }

    /** After Ctrl-C it returns the whole rounds, if there are two. */
    Result run(SceneBench bench, Consumer<String> progress) {
        states.forEach(state -> bench.playOn(state, shockwaves, 1)); // builds what each state needs
        List<List<EffectCost.Round>> done = Progress.collect(list -> {
            while (list.size() < rounds) {
                progress.accept(Progress.bar(list.size(), rounds, "effects"));
                list.add(round(bench, list.size() % 2 == 1));
            }
        });
        if (done.size() < 2) {
            Shutdown.check();
        }
        List<EffectCost> costs = Arrays.stream(EffectToggle.values())
                .map(effect -> new EffectCost(
                        effect.label(),
                        column(done, 0),
                        column(done, states.indexOf(effect.set(states.get(0), false)))))
                .toList();
        return new Costs(costs, done.size() * blockFrames, load);
    }

    private List<EffectCost.Round> round(SceneBench bench, boolean reversed) {
        var times = new EffectCost.Round[states.size()];
        for (int i = 0; i < times.length; i++) {
            int state = reversed ? times.length - 1 - i : i;
            var block = new SceneResult(load, List.of(bench.playOn(states.get(state), shockwaves, blockFrames)));
            boolean stamped = block.frames().stream().allMatch(frame -> frame.gpuMillis() > 0);
            times[state] = new EffectCost.Round(
                    block.samples(stamped ? SceneResult.Frame::gpuMillis : SceneResult.Frame::frameMillis)
                            .mean(),
                    block.samples(SceneResult.Frame::cpuMillis).mean());
            Shutdown.check(); // the block may have been cut short
        }
        return List.of(times);
    }

    private static List<EffectCost.Round> column(List<List<EffectCost.Round>> rounds, int state) {
        return rounds.stream().map(round -> round.get(state)).toList();
    }

    /**
     * A shockwave's cost changes as its ring grows, so one crosses the frame in exactly one block, and all blocks do the
     * same work. Waves that came so often would keep butterflies out of sight, and timed changes would undo the states.
     */
    private static Scene allOn(Scene given, double blockSeconds) {
        Scene scene = given.withEvents(given.events().stream()
                .filter(event -> !(event instanceof Shockwave || event instanceof Change))
                .toList());
        for (EffectToggle effect : EffectToggle.values()) {
            scene = effect.set(scene, true);
        }
        double reach = Math.min(LONGEST_REACH, given.get(Distortion.SPEED) * given.get(Distortion.LIFETIME));
        double lifetime = Math.min(blockSeconds, ((Kind.Real) Distortion.LIFETIME.kind()).max);
        return scene.with(Distortion.LIFETIME, lifetime)
                .with(Distortion.SPEED, reach / lifetime)
                .with(Butterflies.SCATTER, false);
    }

    /** Where the scene's first shockwave is, and those that start while it lasts; without any, the middle. */
    private static List<Vec2> firstShockwaves(Scene scene) {
        List<Shockwave> waves = scene.events().stream()
                .filter(Shockwave.class::isInstance)
                .map(Shockwave.class::cast)
                .sorted(Comparator.comparingDouble(Shockwave::time))
                .toList();
        return waves.isEmpty()
                ? List.of(new Vec2(0.5, 0.5))
                : waves.stream()
                        .takeWhile(wave -> wave.time() < waves.get(0).time() + scene.get(Distortion.LIFETIME))
                        .map(Shockwave::at)
                        .toList();
    }
}

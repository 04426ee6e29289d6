package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.*;

class SceneRoundTripTest {
    @Property(seed = "7", tries = 200)
    void savingThenLoadingChangesNothing(@ForAll("scenes") Scene scene) throws IOException {
        Path file = Files.createTempFile("scene", ".toml");
        try {
            assertThat(Scene.read(Files.writeString(file, scene.toToml()))).isEqualTo(scene);
        } finally {
            Files.delete(file);
        }
    }

    @Property(seed = "7", tries = 200)
    void setReadsEveryValueAsItIsShown(@ForAll("scenes") Scene scene) {
        for (Setting<?> setting : Settings.all()) {
            if (scene.has(setting)) {
                assertThat(Scene.defaults()
                                .with(setting.key() + "=" + setting.format(scene))
                                .get(setting))
                        .isEqualTo(scene.get(setting));
            }
        }
    }

    @Provide
    Arbitrary<Scene> scenes() {
        Arbitrary<List<UnaryOperator<Scene>>> changes =
                Arbitraries.of(Settings.all()).flatMap(it -> change(it)).list().ofMaxSize(30);
        return Combinators.combine(changes, events().list().ofMaxSize(5)).as((all, events) -> {
            Scene scene = changed(all).plus(events);
            // Few random grids suit the physical solver, and a file with another is refused.
            return scene.get(Water.SOLVER) == Water.Solver.PHYSICAL
                    ? scene.with(Water.GRID, new Size(64, 4096))
                    : scene;
        });
    }

    private static Scene changed(List<UnaryOperator<Scene>> changes) {
        Scene scene = Scene.defaults();
        for (UnaryOperator<Scene> change : changes) {
            scene = change.apply(scene);
        }
        return scene;
    }

    @SuppressWarnings("unchecked") // values() gives the type of the setting's kind
    private static <T> Arbitrary<UnaryOperator<Scene>> change(Setting<T> setting) {
        return values(setting)
                .map(value -> (T) value)
                .filter(setting.kind()::accepts)
                .map(value -> scene -> scene.with(setting, value));
    }

    private static Arbitrary<?> values(Setting<?> setting) {
        Object usual = Scene.defaults().get(setting);
        if (setting.kind() instanceof Kind.Real real) {
            return reals(real.min, real.max);
        } else if (setting.kind() instanceof Kind.Whole whole) {
            return Arbitraries.integers().between(whole.min, whole.max);
        } else if (setting.kind() instanceof Kind.Choice<?> choice) {
            return Arbitraries.of(choice.options);
        } else if (usual instanceof Size) {
            return Arbitraries.integers().between(1, 4096).tuple2().map(it -> new Size(it.get1(), it.get2()));
        } else if (usual instanceof Vec2) {
            return points();
        } else if (usual instanceof Optional) {
            return Arbitraries.of(
                    Optional.empty(), Optional.of(Path.of("pom.xml").toAbsolutePath()));
        }
        return usual instanceof Boolean ? Arbitraries.of(true, false) : Arbitraries.just(usual);
    }

    private static Arbitrary<Event> events() {
        return Arbitraries.oneOf(
                Combinators.combine(
                                reals(0, 1e9), points(), reals(1e-5, 9), reals(-9, 9), Arbitraries.of(Drop.Shape.class))
                        .as(Drop::new),
                Combinators.combine(reals(0, 9), reals(0, 9), points(), points(), reals(1e-5, 9), reals(-9, 9))
                        .as(Stroke::new),
                Combinators.combine(reals(0, 9), points()).as(Shockwave::new),
                Combinators.combine(
                                reals(0, 9),
                                Arbitraries.of(Settings.all())
                                        .flatMap(it -> change(it))
                                        .list()
                                        .ofMaxSize(4),
                                Arbitraries.of(true, false))
                        .as((time, all, restart) -> new Change(time, changed(all), restart)));
    }

    private static Arbitrary<Vec2> points() {
        return reals(0, 1).tuple2().map(it -> new Vec2(it.get1(), it.get2()));
    }

    /** With all of a double's digits. */
    private static Arbitrary<Double> reals(double min, double max) {
        return Arbitraries.integers()
                .between(0, 999_983)
                .map(step -> Math.min(max, min + (max - min) * step / 999_983));
    }
}

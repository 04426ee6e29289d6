package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        return Arbitraries.longs().map(seed -> {
            var random = new RandomScenes(seed, setting -> Path.of("pom.xml").toAbsolutePath());
            Scene scene = random.settings(0.3).plus(random.events(5, 1e9));
            if (scene.get(Water.SOLVER) == Water.Solver.BASIN && scene.get(Water.EDGES) == Water.Edges.WRAP) {
                return scene.with(Water.EDGES, Water.Edges.ABSORB);
            }
            // Few random grids suit the physical solver, and a file with another is refused.
            return scene.get(Water.SOLVER) == Water.Solver.PHYSICAL
                    ? scene.with(Water.GRID, new Size(64, 4096))
                    : scene;
        });
    }
}

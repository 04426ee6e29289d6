package dev.ripplewing.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneObjectsTest {
    private static final Vec2 CENTRE = new Vec2(0.5, 0.5);

    @TempDir
    Path folder;

    @Test
    void everyKindIsReadInTheOrderWrittenAndWrittenBack() throws IOException {
        Path hull = Files.writeString(folder.resolve("hull.obj"), "");
        Scene scene = read("""
                [[body]]
                name = "a \\"crate\\""
                size = [0.2, 0.05, 0.1]
                density = 700
                y = 0.1
                roll = 5
                [[obstacle]]
                shape = "box"
                size = [0.1, 0.2]
                angle = 30
                velocity = [0.1, 0]
                time = 1
                duration = 2
                [[source]]
                from = [0.1, 0]
                to = [0.1, 1]
                frequency = 4
                [[obstacle]]
                from = [0.2, 0.2]
                to = [0.3, 0.4]
                [[probe]]
                name = "gauge"
                [[shoal]]
                radius = 0.2
                margin = 0.1
                [[body]]
                mesh = "hull.obj"
                to = [0.9, 0.5]
                [[body]]
                radius = 0.03
                """);
        assertThat(scene.objects())
                .containsExactly(
                        new Body(
                                "a \"crate\"",
                                new Body.Box(new Vec3(0.2, 0.05, 0.1)),
                                700,
                                new Body.Start(CENTRE, OptionalDouble.of(0.1), 0, 0, 5)),
                        new Obstacle(
                                new Obstacle.Box(CENTRE, new Vec2(0.1, 0.2), 30), new Vec2(0.1, 0), new Span(1, 2)),
                        new WaveSource(new Vec2(0.1, 0), new Vec2(0.1, 1), 0.01, 4, 0, 0.001, Span.ALWAYS),
                        new Obstacle(new Obstacle.Wall(new Vec2(0.2, 0.2), new Vec2(0.3, 0.4), 0.01)),
                        new Probe("gauge", CENTRE),
                        new Shoal(new Obstacle.Circle(CENTRE, 0.2), 0.01, 0.1, Span.ALWAYS),
                        new Body(
                                "",
                                new Body.Hull(hull, Optional.empty()),
                                500,
                                Body.Start.afloat(CENTRE),
                                Optional.of(new Body.Tow(new Vec2(0.9, 0.5), 0.5)),
                                Span.ALWAYS),
                        new Body("", new Body.Sphere(0.03), 500, Body.Start.afloat(CENTRE)));
        assertThat(read(scene.toToml())).isEqualTo(scene);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[obstacle]];shape = "box";radius = 0.1 | line 1: obstacle.radius has no effect
            [[body]];speed = 2                      | body.speed has no effect
            [[body]];shape = "mesh"                 | give mesh =
            [[body]];size = [0.1, 0.1]              | line 2: body.size must be three numbers
            [[source]];from = [0, 0]                | needs both from and to
            [[source]];at = [0, 0];from = [0, 0];to = [1, 1] | source.at has no effect
            [[probe]];at = [5, 5]                   | probe.at must be a pair [x, y], each a number from 0 to 1
            [[probe]];nam = "x"                     | Did you mean probe.name?
            [[bodies]];name = "x"                   | body
            """)
    void aMistakeIsNamed(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private Scene read(String text) throws IOException {
        return Scene.read(Files.writeString(folder.resolve("scene.toml"), text));
    }
}

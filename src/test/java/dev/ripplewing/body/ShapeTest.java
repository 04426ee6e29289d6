package dev.ripplewing.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Meshes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Matrix3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShapeTest {
    private static final Pond POND = new Pond(new Vec2(2, 1), new Size(20, 10), 9.81, 1000);

    @Test
    void aBoxADiscAndASphereHaveTheirTextbookInertia() {
        Matrix3dc box = Shape.box(3, 1, 2).gyration();
        assertThat(new double[] {box.m00(), box.m11(), box.m22()})
                .containsExactly(new double[] {5 / 12.0, 13 / 12.0, 10 / 12.0}, within(1e-6));
        Matrix3dc disc = Shape.disc(2, 0.3).gyration();
        assertThat(disc.m11()).isCloseTo(2, withinPercentage(0.5));
        assertThat(disc.m00()).isCloseTo(1 + 0.09 / 12, withinPercentage(0.5));
        assertThat(Shape.sphere(2).gyration().m22()).isCloseTo(1.6, within(1e-6));
    }

    @Test
    void anOpenHullIsSolidUpToItsRimWhateverItsWinding() {
        List<Vector3fc> corners = Hulls.prism(2, -0.5, 0.6, 0, 0, 0.5, 0.6);
        for (int turn = 0; turn < 2; turn++) {
            Shape hull = Hulls.of(corners);
            assertThat(hull.volume()).isCloseTo(0.6, withinPercentage(0.5));
            assertThat(hull.low().y()).isCloseTo(-0.4f, within(0.002f));
            assertThat(hull.gyration().m00()).isCloseTo(1 / 24.0 + 0.36 / 18, withinPercentage(1));
            Collections.swap(corners, 0, 1);
        }
    }

    @Test
    void theGapOfACatamaranDisplacesNothing() {
        List<Vector3fc> corners = Hulls.prism(2, -1, 0.6, -0.75, 0, -0.5, 0.6);
        corners.addAll(Hulls.prism(2, 0.5, 0.6, 0.75, 0, 1, 0.6));
        assertThat(Hulls.of(corners).volume()).isCloseTo(0.6, withinPercentage(1));
    }

    @Test
    void aMeshFileKeepsItsUnits(@TempDir Path folder) throws IOException {
        Triangles globe =
                ObjFile.read(Files.writeString(folder.resolve("globe.obj"), Meshes.globe(64, 32) + "v 9 9 9\n"));
        assertThat(Shape.hull(globe, 0.5).volume()).isCloseTo(Math.PI / 6, withinPercentage(1));
        Triangles wall = ObjFile.read(Files.writeString(folder.resolve("wall.obj"), Meshes.WALL));
        assertThat(wall.radius).isCloseTo(Math.sqrt(2), within(1e-6));
        assertThatThrownBy(() -> Shape.hull(wall, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("bottom and sides");
    }

    @Test
    void aSquareBarOnItsEdgeFloatsAsAWedge() {
        double height = Shape.box(5, 1, 1).floatingHeight(0.2, new Attitude(30, 0, 45).orientation());
        assertThat(height).isCloseTo(Math.sqrt(0.5) - Math.sqrt(0.2), within(1e-4));
    }

    @Test
    void anglesFollowTheBowAndComeBack() {
        assertThat(new Attitude(90, 0, 0).orientation().transform(new Vector3f(1, 0, 0)).z)
                .isCloseTo(1, within(1e-6f));
        assertThat(new Attitude(0, 30, 0).orientation().transform(new Vector3f(1, 0, 0)).y)
                .isCloseTo(0.5f, within(1e-6f));
        assertThat(new Attitude(0, 0, 30).orientation().transform(new Vector3f(0, 0, 1)).y)
                .isCloseTo(-0.5f, within(1e-6f));
        for (Attitude given : List.of(new Attitude(-140, 25, 170), new Attitude(40, 90, 0))) {
            Attitude back = Attitude.of(given.orientation());
            assertThat(new double[] {back.yaw(), back.pitch(), back.roll()})
                    .containsExactly(new double[] {given.yaw(), given.pitch(), given.roll()}, within(1e-3));
        }
    }

    @Test
    void aBodyOnLandIsToldWhereTheWaterIs() {
        Predicate<Vec2> rightHalf = at -> at.x() > 0.5;
        POND.requireWater("crate", new Vec2(0.6, 0.5), rightHalf);
        assertThatThrownBy(() -> POND.requireWater("crate", new Vec2(0.2, 0.35), rightHalf))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("\"crate\" starts on land", "nearest is at [0.5250, 0.3500]");
        assertThatThrownBy(() -> POND.requireWater("crate", new Vec2(1.2, 0.35), rightHalf))
                .hasMessageContaining("outside the pond");
    }

    @Test
    void impossibleNumbersAreRefused() {
        Stream.<ThrowingCallable>of(
                        () -> Shape.box(1, 0, 1),
                        () -> Shape.sphere(Double.NaN),
                        () -> new BodySpec(Shape.sphere(1), -5),
                        () -> Motion.atRest(new Vector3f(Float.NaN), Attitude.UPRIGHT),
                        () -> Spring.toward(BodyRig.ZERO, 0, 0, 0))
                .forEach(call -> assertThatThrownBy(call).isInstanceOf(BadInputException.class));
    }
}

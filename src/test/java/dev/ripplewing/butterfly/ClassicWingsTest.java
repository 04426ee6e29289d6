package dev.ripplewing.butterfly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.sim.World;
import dev.ripplewing.testing.*;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Pinhole;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.testing.Spirv;
import dev.ripplewing.view.Snapshot;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class ClassicWingsTest {
    private static final Size FRAME = new Size(240, 200);

    /** One large butterfly, high over a pond that is far below it, and seen from well back. */
    private static final Scene ONE = Rig.scene(
            "water.grid=[8,8]",
            "view.quality=low",
            "view.pitch=65",
            "view.distance=2",
            "butterflies.count=1",
            "butterflies.mesh=classic",
            "butterflies.wingspan=0.4",
            "butterflies.flap_intensity=0.7",
            "butterflies.flap_speed=13",
            "butterflies.spread=0.1",
            "butterflies.ceiling=0.8",
            "butterflies.lifetime=1000");

    private static final Spirv.Struct LAYOUT = Spirv.structs("butterfly/classic.vert").stream()
            .filter(struct -> struct.name().equals("Particle"))
            .findFirst()
            .orElseThrow();

    private final Gpu gpu = Rig.gpu();
    private final World world = new World(gpu.owner(), ONE);
    private final Renderer renderer = new Renderer(gpu.owner());

    @AfterEach
    void close() {
        gpu.close();
    }

    @Test
    void javaAndGlslAgreeOnTheSizeOfAButterfly() {
        assertThat(Particles.BYTES_EACH).isEqualTo(LAYOUT.stride());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.2, 0.35, 1.45})
    void theWingsCoverWhatTheFlapFormulaSays(double time) {
        ByteBuffer state = stateAt(time);
        double angle =
                0.7 * Math.sin(13 * time + LAYOUT.members().get("phase").get(0).read(state));
        Vector2d centre = pixel(vector(state, "centre"));
        List<Vector2d> tips = List.of(
                tip(state, angle, -1, -1), tip(state, angle, -1, 1), tip(state, angle, 1, -1), tip(state, angle, 1, 1));
        Pixels with = draw();
        world.change(ONE.with(Butterflies.ENABLED, false));
        Pixels without = draw();

        int covered = 0;
        int wrong = 0;
        for (int y = 0; y < FRAME.height(); y++) {
            for (int x = 0; x < FRAME.width(); x++) {
                Vector2d at = new Vector2d(x + 0.5, y + 0.5);
                boolean inside = Intersectiond.testPointTriangle(at, centre, tips.get(0), tips.get(1))
                        || Intersectiond.testPointTriangle(at, centre, tips.get(2), tips.get(3));
                boolean drawn = with.get(x, y, 0) != without.get(x, y, 0) || with.get(x, y, 1) != without.get(x, y, 1);
                covered += inside ? 1 : 0;
                wrong += inside == drawn ? 0 : 1;
            }
        }
        // A tip that is one pixel out turns some thirty pixels wrong.
        assertThat(covered).isGreaterThan(800);
        assertThat(wrong).isLessThan(10);
    }

    @Test
    void itsBrightLeadingEdgeFacesTheWayItFlies() {
        Vector3d before = vector(stateAt(1), "centre");
        ByteBuffer state = stateAt(61 / 60.0);
        Vector3d moved = vector(state, "centre").sub(before);
        assertThat(moved.length()).isCloseTo(ONE.get(Butterflies.SPEED) / 60, within(1e-5));
        assertThat(moved.angle(vector(state, "velocity"))).isLessThan(0.01);

        world.change(ONE.with(Butterflies.FLAP_INTENSITY, 0.0));
        Pixels picture = draw();
        assertThat(brightness(picture, tip(state, 0, 0.9, 0.7)))
                .isGreaterThan(brightness(picture, tip(state, 0, 0.9, -0.7)));
    }

    @Test
    void itsLightIsAmbientPlusTheCosineToTheSun() {
        ByteBuffer state = stateAt(1);
        Vector3d forward = vector(state, "velocity").normalize();
        Vector3d normal = new Vector3d(0, 1, 0).fma(-forward.y, forward).normalize();
        Vector2d at = tip(state, 0, 0.8, -0.4);
        double[] albedo = DoubleStream.of(10, 85)
                .map(elevation -> {
                    Scene lit = ONE.with(Butterflies.FLAP_INTENSITY, 0.0).with(View.SUN_ELEVATION, elevation);
                    world.change(lit);
                    double cosine = Math.abs(normal.dot(new Vector3d(Camera.towardSun(lit))));
                    return Pictures.linear(draw().get((int) at.x, (int) at.y, 0)) / (0.55 + 0.6 * cosine);
                })
                .toArray();
        assertThat(albedo[0]).isGreaterThan(0.05).isCloseTo(albedo[1], withinPercentage(3));
    }

    private ByteBuffer stateAt(double seconds) {
        gpu.run(cmd -> world.advance(cmd, seconds, Long.MAX_VALUE));
        return gpu.fetch((owner, cmd) -> {
            Buffer copy = Transfers.download(
                    owner, cmd, world.butterflies().flock(cmd).state());
            return () -> ByteBuffer.allocate((int) copy.size())
                    .order(ByteOrder.nativeOrder())
                    .put(copy.read());
        });
    }

    private Pixels draw() {
        return Snapshot.of(gpu, cmd -> renderer.draw(cmd, world, FRAME));
    }

    /** {@code aside} and {@code ahead} run from -1 to 1 over the mesh. */
    private static Vector2d tip(ByteBuffer state, double angle, double aside, double ahead) {
        Vector3d forward = vector(state, "velocity").normalize();
        Vector3d across = new Vector3d(0, 1, 0).cross(forward).normalize();
        Vector3d up = new Vector3d(forward).cross(across);
        double reach = ONE.get(Butterflies.WINGSPAN) / 2;
        return pixel(vector(state, "centre")
                .fma(reach * aside * Math.cos(angle), across)
                .fma(reach * Math.abs(aside) * Math.sin(angle), up)
                .fma(reach * ahead, forward));
    }

    private static Vector2d pixel(Vector3d world) {
        Vec2 inFrame = new Pinhole(ONE, FRAME.aspect()).project(world);
        return new Vector2d(inFrame.x() * FRAME.width(), inFrame.y() * FRAME.height());
    }

    private static Vector3d vector(ByteBuffer state, String member) {
        return new Vector3d(LAYOUT.members().get(member).stream()
                .mapToDouble(it -> it.read(state))
                .toArray());
    }

    private static int brightness(Pixels picture, Vector2d at) {
        return picture.get((int) at.x, (int) at.y, 0) + picture.get((int) at.x, (int) at.y, 2);
    }
}

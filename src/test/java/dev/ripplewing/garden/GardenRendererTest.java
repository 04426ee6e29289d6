package dev.ripplewing.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.render.Cameras;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.RippleSettings;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.HalfFloats;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.HdrTarget;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.view.Snapshot;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The garden over a fixed height field, so that no solver or preset has a part in its pictures. */
@GpuTest
class GardenRendererTest {
    private static final Size FRAME = new Size(320, 180);
    private static final int SURFACE_SIDE = 128;
    private static final Scene POND = Rig.scene(
            "water.shading=realistic",
            "water.size=[1.8,1.2]",
            "water.depth=0.2",
            "water.outline=pond",
            "view.pitch=32",
            "view.distance=0.72",
            "view.field_of_view=34",
            "view.sun_azimuth=22",
            "view.sun_elevation=46");

    private final Gpu gpu = Rig.gpu();

    @AfterEach
    void close() {
        gpu.close();
    }

    /** Medium takes every path that high does: bloom, the upsampled surface and the lit bed. */
    @Test
    void aPondLooksAsApproved() {
        Scene scene = POND.with(View.QUALITY, View.Quality.MEDIUM);
        var hdr = new HdrTarget.Spec(FRAME, Format.RGBA16F, Format.DEPTH, 1);
        Golden.assertMatches("garden-pond", picture(scene, hdr, 0.04f));
    }

    @Test
    void aLakeAtLowQualityLooksAsApproved() {
        Scene scene = Rig.with(
                POND,
                "water.size=[12,9]",
                "water.outline=lake",
                "water.depth=1.5",
                "view.quality=low",
                "view.pitch=40",
                "view.sun_azimuth=-62");
        Golden.assertMatches(
                "garden-lake", picture(scene, new HdrTarget.Spec(FRAME, Format.RGBA16F, Format.DEPTH, 1), 0));
    }

    /** A lamp fills the reflection, and then a roof fills the sun's view. */
    @Test
    void whatOthersDrawIsReflectedAndCastsAShadow() {
        Scene scene = Rig.with(POND, "view.quality=low", "garden.lilies=0", "view.pitch=30", "view.distance=0.3");
        GardenRenderer[] garden = new GardenRenderer[1];
        gpu.run(cmd -> garden[0] = build(cmd, scene));
        double[] clear = {0, 0, 0, 0};
        double[] black = {0, 0, 0, 1};
        double unlit = centreRed(garden[0], scene, clear, black);

        double fresnelAt60Degrees = 0.0597;
        assertThat(centreRed(garden[0], scene, clear, new double[] {64, 0, 0, 1}) - unlit)
                .isCloseTo(64 * fresnelAt60Degrees, withinPercentage(1));
        assertThat(centreRed(garden[0], scene, black, black)).isBetween(0.1 * unlit, 0.5 * unlit);
    }

    private double centreRed(GardenRenderer garden, Scene scene, double[] inSunsView, double[] inReflection) {
        Size size = new Size(33, 33);
        Target frame = Maps.target(gpu.owner(), gpu.device(), image(Format.RGBA16F, size));
        Iterator<double[]> fills = List.of(inSunsView, inReflection).iterator();
        double[] rgba = HalfFloats.read(gpu, cmd -> {
            Image flat = HalfFloats.square(gpu.owner(), cmd, 1, (u, v) -> new double[4]);
            GardenInputs inputs = inputs(scene, size, flat, null, (view, target) -> {
                double[] fill = fills.next();
                if (target.color().format() == Format.RGBA16F) {
                    HalfFloats.fill(cmd, target.color(), (u, v) -> fill);
                } else {
                    Transfers.upload(cmd, target.color(), bytes -> {
                        while (bytes.hasRemaining()) {
                            bytes.put((byte) (255 * fill[bytes.position() % 4]));
                        }
                    });
                }
            });
            garden.prepare(cmd, inputs, frame).accept(inputs.camera());
            return frame.color();
        });
        return rgba[4 * (int) (size.area() / 2)];
    }

    private Pixels picture(Scene scene, HdrTarget.Spec spec, float bloom) {
        var hdr = new HdrTarget(gpu.owner(), gpu.device(), spec);
        Vec2 pond = scene.get(Water.SIZE);
        var boat = new Garden.Pose(0.04 * pond.x(), 0.14 * pond.y(), 0.5, 0.11 * pond.x());
        return Snapshot.of(gpu, cmd -> {
            Image surface = HalfFloats.square(gpu.owner(), cmd, SURFACE_SIDE, (u, v) -> ring(pond, u, v));
            GardenInputs inputs = inputs(scene, FRAME, surface, boat, (view, target) -> {});
            build(cmd, scene).prepare(cmd, inputs, hdr.target()).accept(inputs.camera());
            Image picture = image(Format.RGBA8, FRAME);
            hdr.toneMap(cmd, new HdrTarget.Grade(1.8f, bloom, 0, false), picture);
            return picture;
        });
    }

    /** A texel of the surface map, for a circular train of waves whose steepest slope is 0.15. */
    private static double[] ring(Vec2 pond, double u, double v) {
        double x = (u - 0.45) * pond.x();
        double z = (v - 0.6) * pond.y();
        double radius = Math.hypot(x, z);
        double k = 2 * Math.PI / (0.05 * pond.x());
        double envelope = 0.15 * Math.exp(-Math.pow((radius / pond.x() - 0.14) / 0.09, 2));
        double slope = envelope * Math.cos(k * radius);
        return new double[] {envelope / k * Math.sin(k * radius), slope * x / radius, slope * z / radius, slope * slope
        };
    }

    private GardenRenderer build(Commands cmd, Scene scene) {
        ShoreMap shore =
                ShoreMap.of(gpu.owner(), cmd, RippleSettings.shore(scene, null).read());
        var parameters =
                new GardenParameters(new Garden(scene, shore.shore()), shore.image(), null, 1, scene.get(View.QUALITY));
        return new GardenRenderer(gpu.owner(), cmd, parameters);
    }

    private static GardenInputs inputs(
            Scene scene, Size size, Image surface, Garden.@Nullable Pose boat, BiConsumer<Binding, Target> others) {
        return new GardenInputs(
                Cameras.view(scene, size),
                0.6,
                surface,
                scene.get(Water.DEPTH),
                1,
                new GardenInputs.Weather(Cameras.daylight(scene), 0, 0),
                boat,
                null,
                others);
    }

    private Image image(Format format, Size size) {
        return new Image(gpu.owner(), gpu.device(), Image.Spec.of(format, size.width(), size.height()));
    }
}

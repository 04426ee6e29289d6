package dev.ripplewing.distortion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.DeviceFacts.Kind;
import dev.ripplewing.gpu.DeviceFacts.Vendor;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Devices;
import dev.ripplewing.testing.Golden;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.Snapshot;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplacementMapTest {
    private static final int WIDTH = 101;
    private static final int HEIGHT = 67;

    @ParameterizedTest
    @CsvSource({
        "NVIDIA H100 80GB HBM3, true",
        "NVIDIA H200, true",
        "NVIDIA GH200 480GB, true",
        "NVIDIA GeForce RTX 4090, false"
    })
    void ofRealGpusOnlyThoseWithFewGraphicsUnitsUseIt(String name, boolean used) {
        DeviceFacts device = Devices.of(name, Kind.DISCRETE, Vendor.NVIDIA, Devices.NVIDIA.subgroups());
        assertThat(Double.isFinite(DisplacementMap.breakEvenRings(device))).isEqualTo(used);
    }

    /** The depth is that of the far plane, which lies in front of some anchors, behind some, and in the others' fade. */
    @GpuTest
    @ParameterizedTest
    @CsvSource({"0, 0", "0, 0.2", "1, 0", "4, 0.2"})
    void itGivesThePictureThatTheFragmentStageDoes(int depthSamples, double crest) {
        var parameters = new ShockwaveParameters(0.05, 0.2, 60, 0.5, 3, 2, 0.2, crest);
        SplittableRandom random = new SplittableRandom(1);
        List<ShockwavePass.Live> live = IntStream.range(0, 70)
                .mapToObj(i -> new ShockwavePass.Live(
                        new Anchor(
                                new Vec2(random.nextDouble(), random.nextDouble()),
                                0.7f + i % 3 * 0.2f,
                                0.9f + i % 3 * 0.2f),
                        random.nextDouble(2)))
                .toList();
        Pixels stripes =
                Pictures.paint(WIDTH, HEIGHT, (x, y, channel) -> 128 + 100 * Math.sin(0.5 * x + 0.3 * y * channel));
        try (Gpu gpu = Rig.gpu()) {
            var spec = Image.Spec.of(Format.RGBA8, WIDTH, HEIGHT);
            Image picture = new Image(gpu.owner(), gpu.device(), spec);
            Image target = new Image(gpu.owner(), gpu.device(), spec);
            Image depth = depthSamples == 0 ? null : farPlane(gpu, spec.withSamples(depthSamples));
            gpu.run(cmd -> Transfers.upload(cmd, picture, bytes -> bytes.put(stripes.rgba())));
            DoubleFunction<Pixels> draw = precomputeFromRings -> Snapshot.of(gpu, cmd -> {
                new ShockwavePass(gpu.owner(), gpu.device(), precomputeFromRings)
                        .record(cmd, parameters, live, picture, depth, target);
                return target;
            });
            Pixels direct = draw.apply(Double.POSITIVE_INFINITY);
            assertThat(Golden.shareDifferent(direct, stripes, 4)).isGreaterThan(0.5);
            assertThat(Golden.shareDifferent(direct, draw.apply(0), 1)).isZero();
        }
    }

    private static Image farPlane(Gpu gpu, Image.Spec color) {
        Image depth = new Image(
                gpu.owner(),
                gpu.device(),
                Image.Spec.of(Format.DEPTH, WIDTH, HEIGHT).withSamples(color.samples()));
        Target target = new Target(new Image(gpu.owner(), gpu.device(), color), depth);
        gpu.run(cmd -> target.render(cmd, Target.Start.CLEAR, () -> {}));
        return depth;
    }
}

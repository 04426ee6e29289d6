package dev.ripplewing.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.testing.GpuTest;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class ScreenOcclusionTest {
    private static final double ALL_AMBIENT = -1;
    private static final double ALL_SUN = 0;
    private static final double MOVING = 1;
    private static final Vector3fc FROM_THE_LEFT = new Vector3f(-1, 0, 1).normalize();

    private final FilterRig rig = new FilterRig();

    @AfterEach
    void close() {
        rig.close();
    }

    @ParameterizedTest
    @ValueSource(doubles = {ALL_AMBIENT, ALL_SUN})
    void aTiltedPlaneHidesNothingFromItself(double alpha) {
        double[] columns = shade(alpha, (x, y) -> 1 / (1 + 0.6 * (x / FilterRig.SIDE - 0.5)));
        assertThat(Arrays.stream(columns, 12, 52).min().orElseThrow()).isCloseTo(1, within(0.01));
    }

    /** Where two walls meet squarely, each hides half of the other's sky. */
    @Test
    void anInnerCornerLosesAboutHalfItsAmbientLight() {
        FilterRig.PerPixel<Double> corner = (x, y) -> 1 / (1 + Math.abs(x / FilterRig.SIDE - 0.5));
        assertThat(shade(ALL_AMBIENT, corner)[32]).isBetween(0.1, 0.6);
        assertThat(shade(MOVING, corner)[32]).isEqualTo(1);
    }

    /** A step 8 cm high, lit at 45 degrees, has a shadow 8 cm long: five pixels. */
    @Test
    void aStepCastsAShadowAwayFromTheSun() {
        double[] columns = shade(ALL_SUN, (x, y) -> x < 32 ? 0.92 : 1.0);
        assertThat(columns[32]).isLessThan(0.6);
        assertThat(columns[30]).isEqualTo(1);
        assertThat(columns[38]).isEqualTo(1);
    }

    private double[] shade(double alpha, FilterRig.PerPixel<Double> metresAhead) {
        return rig.columns(cmd -> new ScreenOcclusion(rig.gpu.owner(), rig.gpu.device(), FilterRig.SPEC)
                .record(
                        cmd,
                        cmd.uniform(FilterRig.camera(0, FROM_THE_LEFT)),
                        rig.light(cmd, alpha, (x, y) -> 1.0),
                        rig.depth(cmd, metresAhead),
                        new ScreenOcclusion.Search(0.3f, 0)));
    }
}

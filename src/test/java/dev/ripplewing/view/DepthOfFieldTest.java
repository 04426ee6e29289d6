package dev.ripplewing.view;

import static dev.ripplewing.view.FilterRig.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.testing.GpuTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class DepthOfFieldTest {
    /** A disc of radius R spreads a line with a variance of R R / 4. Sampling between texels adds a sixth to that. */
    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 3, 50})
    void aLineIsSpreadOverAThinLenssCircleOfConfusion(double metres) {
        var lens = new DepthOfField.Lens(0.15, 1);
        double radius = 0.5 * lens.aperture() * Math.abs(1 / lens.focus() - 1 / metres) * FilterRig.PIXELS_PER_RADIAN;
        try (FilterRig rig = new FilterRig()) {
            var blur = new DepthOfField(rig.gpu.owner(), rig.gpu.device(), FilterRig.SPEC);
            double light = 0;
            double variance = 0;
            int frames = TemporalAntiAliasing.JITTERS;
            for (int frame = 0; frame < frames; frame++) {
                int number = frame;
                double[] columns = rig.columns(cmd -> blur.record(
                        cmd,
                        FilterRig.camera(0),
                        rig.light(cmd, 0, (x, y) -> (int) x == SIDE / 2 ? 1.0 : 0.0),
                        rig.depth(cmd, (x, y) -> metres),
                        lens,
                        number));
                for (int x = 0; x < SIDE; x++) {
                    light += columns[x] / frames;
                    variance += columns[x] * Math.pow(x - 0.5 * SIDE, 2) / frames;
                }
            }
            assertThat(light).isCloseTo(1, withinPercentage(1));
            assertThat(Math.sqrt(variance))
                    .isCloseTo(
                            radius == 0 ? 0 : Math.sqrt(radius * radius / 4 + 1 / 6.0), within(0.03 * radius + 1e-6));
        }
    }

    @Test
    void whatIsInFocusKeepsItsEdgeAgainstABlurredBackground() {
        try (FilterRig rig = new FilterRig()) {
            double[] columns = rig.columns(cmd -> new DepthOfField(rig.gpu.owner(), rig.gpu.device(), FilterRig.SPEC)
                    .record(
                            cmd,
                            FilterRig.camera(0),
                            rig.light(cmd, 0, (x, y) -> x < 32 ? 1.0 : 0.0),
                            rig.depth(cmd, (x, y) -> x < 32 ? 1.0 : 50.0),
                            new DepthOfField.Lens(0.15, 1),
                            0));
            assertThat(columns[31]).isEqualTo(1);
            assertThat(columns[33]).isCloseTo(0, within(0.04));
        }
    }
}

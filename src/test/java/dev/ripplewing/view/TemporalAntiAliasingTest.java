package dev.ripplewing.view;

import static dev.ripplewing.view.FilterRig.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ripplewing.gpu.Image;
import dev.ripplewing.testing.GpuTest;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@GpuTest
class TemporalAntiAliasingTest {
    private static final double STILL = 0;
    private static final double MOVING = 1;

    private final FilterRig rig = new FilterRig();
    private final TemporalAntiAliasing antiAliasing =
            new TemporalAntiAliasing(rig.gpu.owner(), rig.gpu.device(), FilterRig.SPEC);
    private final Image result = new Image(rig.gpu.owner(), rig.gpu.device(), FilterRig.SPEC);

    @AfterEach
    void close() {
        rig.close();
    }

    /** One frame shows such a line whole or not at all. */
    @ParameterizedTest
    @ValueSource(doubles = {30.01, 30.3, 30.62})
    void aLineThinnerThanAPixelKeepsItsLightAndItsPlace(double left) {
        double[] columns = {};
        for (int frame = 0; frame < TemporalAntiAliasing.JITTERS; frame++) {
            columns = add(0, false, STILL, x -> x >= left && x < left + 0.25 ? 1 : 0);
        }
        double light = Arrays.stream(columns).sum();
        double moment = 0;
        for (int x = 0; x < SIDE; x++) {
            moment += columns[x] * (x + 0.5);
        }
        assertThat(light).isCloseTo(0.25, withinPercentage(1));
        assertThat(moment / light).isCloseTo(left + 0.125, within(1.0 / TemporalAntiAliasing.JITTERS));
    }

    /** Had the history stayed where it was, the stripes would have lagged by several pixels. */
    @Test
    void stripesStayOnTheirWallWhileTheCameraMoves() {
        DoubleUnaryOperator stripes = x -> 0.5 + 0.4 * Math.sin(2 * Math.PI * x / 12);
        double pixelsAFrame = 0.7;
        double[] columns = {};
        int frames = 20;
        for (int frame = 1; frame <= frames; frame++) {
            columns = add(frame * pixelsAFrame, true, STILL, stripes);
        }
        for (int x = 4; x < SIDE - 4; x++) {
            assertThat(columns[x]).isCloseTo(stripes.applyAsDouble(x + 0.5 + frames * pixelsAFrame), within(0.04));
        }
    }

    @Test
    void whatHasGoneLeavesNoTrail() {
        for (int frame = 0; frame < 10; frame++) {
            add(0, true, MOVING, x -> x > 20 && x < 30 ? 4 : 0.25);
        }
        assertThat(add(0, true, STILL, x -> 0.25)[25]).isCloseTo(0.25, withinPercentage(3));
    }

    /** Draws a wall one metre ahead, which is painted by columns, from so many pixels to the right. */
    private double[] add(double pan, boolean isLater, double alpha, DoubleUnaryOperator paint) {
        ViewBlock camera = FilterRig.camera(pan / FilterRig.PIXELS_PER_RADIAN);
        Matrix4fc worldFromClip = camera.shifted(antiAliasing.jitter()).worldFromClip();
        float depth = camera.clipFromWorld().transformProject(new Vector3f(0, 0, -1)).z;
        return rig.columns(cmd -> {
            Image light = rig.light(cmd, alpha, (x, y) -> {
                Vector3f onWall = worldFromClip.transformProject(new Vector3f((float) (2 * x / SIDE - 1), 0, depth));
                return paint.applyAsDouble((onWall.x + 0.5) * SIDE);
            });
            antiAliasing.add(cmd, light, rig.depth(cmd, (x, y) -> 1.0), camera, isLater, result);
            return result;
        });
    }
}

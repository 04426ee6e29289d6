package dev.ripplewing.basin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.testing.Rig;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One validated GPU and one set of shaders for a whole test class. Any validation message fails the test that caused it. */
final class Lab implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    private Gpu gpu;
    private BasinPipelines pipelines;
    private final Owner tanks = new Owner();

    /** Cells of a centimetre, ticks of a sixtieth of a second, gravity waves and reflecting edges. */
    static BasinSpec spec(int width, int height, Bed bed) {
        return spec(width, height, bed, false, 1 / 60.0);
    }

    static BasinSpec spec(int width, int height, Bed bed, boolean absorbing, double tickSeconds) {
        return new BasinSpec(
                new Size(width, height),
                new Vec2(width / 100.0, height / 100.0),
                bed,
                Tank.GRAVITY_ONLY,
                absorbing,
                tickSeconds);
    }

    /** A bed with a sample for each centimetre. */
    static Bed bed(int width, int height, DoubleBinaryOperator depth) {
        Size size = new Size(width, height);
        return Bed.of(size, Tank.field(size, new Vec2(width / 100.0, height / 100.0), depth));
    }

    Gpu gpu() {
        return gpu;
    }

    /** It lasts until the end of the test. */
    Tank tank(BasinSpec spec) {
        return new Tank(tanks, gpu, pipelines, spec);
    }

    void open() {
        gpu = Rig.gpu();
        pipelines = new BasinPipelines(gpu.owner(), gpu.device());
    }

    void close() {
        tanks.close();
        gpu.close();
    }

    @Override
    public void beforeAll(ExtensionContext context) {
        open();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        gpu.frames().finish();
        tanks.close();
        assertThat(gpu.drainValidation()).isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        close();
    }
}

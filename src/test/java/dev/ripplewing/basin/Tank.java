package dev.ripplewing.basin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;

/** A basin on a GPU, with what tests do to it. Lengths are metres. */
final class Tank {
    static final Liquid WATER = new Liquid(9.81, 0.0728 / 998, 0);
    static final Liquid GRAVITY_ONLY = new Liquid(9.81, 0, 0);

    private final Gpu gpu;
    final BasinSpec spec;
    final Basin basin;
    List<Source> sources = List.of();
    private long ticks;

    Tank(Owner owner, Gpu gpu, BasinPipelines pipelines, BasinSpec spec) {
        this.gpu = gpu;
        this.spec = spec;
        basin = gpu.fetch((scratch, cmd) -> {
            Basin built = new Basin(owner, cmd, spec, pipelines);
            return () -> built;
        });
    }

    /** A value for each cell, from the position of its centre. */
    static float[] field(Size grid, Vec2 metres, DoubleBinaryOperator at) {
        float[] values = new float[(int) grid.area()];
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                values[y * grid.width() + x] = (float)
                        at.applyAsDouble((x + 0.5) * metres.x() / grid.width(), (y + 0.5) * metres.y() / grid.height());
            }
        }
        return values;
    }

    float[] field(DoubleBinaryOperator at) {
        return field(spec.grid(), spec.metres(), at);
    }

    double seconds() {
        return (double) ticks * spec.tickSeconds();
    }

    void place(Obstacle.Shape... obstacles) {
        Map<Integer, Obstacle.Shape> byIndex = new TreeMap<>();
        Arrays.stream(obstacles).forEach(obstacle -> byIndex.put(byIndex.size(), obstacle));
        gpu.run(cmd -> basin.setObstacles(cmd, byIndex));
    }

    void load(float[] heights) {
        gpu.run(cmd -> basin.load(cmd, image(cmd, heights), null, 0));
    }

    void load(float[] heights, float[] rise) {
        gpu.run(cmd -> basin.load(cmd, image(cmd, heights), image(cmd, rise), 1));
    }

    Image image(Commands cmd, float[] values) {
        Owner scratch = new Owner();
        cmd.retire(scratch);
        Image image = new Image(scratch, cmd.device(), basin.height().spec());
        Transfers.upload(cmd, image, bytes -> bytes.asFloatBuffer().put(values));
        return image;
    }

    void tick(int count) {
        for (int done = 0; done < count; done += 64) {
            int batch = Math.min(64, count - done);
            gpu.run(cmd -> {
                for (int i = 0; i < batch; i++) {
                    basin.tick(cmd, new Forcing(seconds(), false, sources, null));
                    ticks++;
                }
            });
        }
    }

    float[] heights() {
        return read(basin.height());
    }

    float[] read(Image image) {
        return gpu.fetch((scratch, cmd) -> {
            Buffer copy = Transfers.download(scratch, cmd, image);
            return () -> {
                float[] values = new float[image.width() * image.height()];
                copy.read().asFloatBuffer().get(values);
                return values;
            };
        });
    }

    /** The sum of {@code a} times {@code b} over the water, in cells. */
    double dot(float[] a, float[] b) {
        float[] share = read(basin.share());
        return IntStream.range(0, a.length)
                .mapToDouble(i -> (double) share[i] * a[i] * b[i])
                .sum();
    }

    /** Above the still level, in cells times metres. */
    double volume() {
        return dot(heights(), field((x, y) -> 1));
    }

    /**
     * Each cell's complex amplitude over the next period, which must be a whole number of ticks: the height goes as the
     * real part of amplitude times exp(-iωt).
     */
    Vector2d[] amplitudes(int ticksPerPeriod) {
        Vector2d[] sums =
                Stream.generate(Vector2d::new).limit(spec.grid().area()).toArray(Vector2d[]::new);
        for (int i = 0; i < ticksPerPeriod; i++) {
            tick(1);
            double angle = 2 * Math.PI * (double) ticks / ticksPerPeriod;
            var turn = new Vector2d(Math.cos(angle), Math.sin(angle)).mul(2.0 / ticksPerPeriod);
            float[] heights = heights();
            for (int cell = 0; cell < sums.length; cell++) {
                sums[cell].fma(heights[cell], turn);
            }
        }
        return sums;
    }

    /** The angular frequency of the standing wave that is most like {@code shape}, from its first zero crossings. */
    double angularFrequency(float[] shape, int crossings) {
        float[] weights = read(basin.share());
        load(shape);
        double start = seconds();
        double before = 1;
        int found = 0;
        while (true) {
            tick(1);
            float[] heights = heights();
            double now = IntStream.range(0, shape.length)
                    .mapToDouble(i -> (double) weights[i] * shape[i] * heights[i])
                    .sum();
            assertThat(now).isFinite();
            if (now * before < 0 && ++found == crossings) {
                double crossed = seconds() - start - spec.tickSeconds() * now / (now - before);
                return (crossings - 0.5) * Math.PI / crossed;
            }
            before = now;
        }
    }
}

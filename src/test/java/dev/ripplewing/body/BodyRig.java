package dev.ripplewing.body;

import dev.ripplewing.basin.Basin;
import dev.ripplewing.basin.BasinSpec;
import dev.ripplewing.basin.Bed;
import dev.ripplewing.basin.Forcing;
import dev.ripplewing.basin.Liquid;
import dev.ripplewing.basin.Source;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A basin with bodies on it, and every tick's readings. */
final class BodyRig {
    static final double GRAVITY = 9.81;
    static final double WATER = 1000;
    static final Liquid LIQUID = new Liquid(GRAVITY, 0.072 / WATER, 1e-6);
    static final Vector3fc ZERO = new Vector3f();

    final Gpu gpu;
    final List<Readings> readings = new ArrayList<>();
    final List<Source> sources = new ArrayList<>();
    final Bodies bodies;
    Basin basin;
    private long ticks;

    BodyRig(Gpu gpu, BasinSpec spec) {
        this.gpu = gpu;
        basin = gpu.frames().record(cmd -> new Basin(gpu.owner(), cmd, spec));
        bodies = gpu.frames().record(cmd -> new Bodies(gpu.owner(), cmd, pondOf(spec)));
    }

    /** Of square cells over a flat bed, with absorbing edges. */
    static BasinSpec openWater(int width, int height, double cell, double depth, double tickRate) {
        return new BasinSpec(
                new Size(width, height),
                new Vec2(width * cell, height * cell),
                Bed.flat(depth),
                LIQUID,
                true,
                1 / tickRate);
    }

    /** Of square cells, with edges that reflect, at 60 ticks a second. */
    static BasinSpec tank(int width, int height, double cell, Bed bed) {
        return new BasinSpec(
                new Size(width, height), new Vec2(width * cell, height * cell), bed, LIQUID, false, 1.0 / 60);
    }

    static Pond pondOf(BasinSpec spec) {
        return new Pond(spec.metres(), spec.grid(), GRAVITY, WATER);
    }

    RigidBody afloat(Shape shape, double density, double x, double z) {
        return afloat(shape, density, x, z, Attitude.UPRIGHT);
    }

    RigidBody afloat(Shape shape, double density, double x, double z, Attitude attitude) {
        BodySpec spec = new BodySpec(shape, density);
        return bodies.add(spec, spec.afloat(bodies.pond(), x, z, attitude));
    }

    RigidBody at(Shape shape, double density, double x, double y, double z) {
        return bodies.add(new BodySpec(shape, density), Motion.atRest(new Vector3f().set(x, y, z), Attitude.UPRIGHT));
    }

    BodyRig obstacles(Obstacle.Shape... obstacles) {
        Map<Integer, Obstacle.Shape> byKey = new TreeMap<>();
        Arrays.stream(obstacles).forEach(it -> byKey.put(byKey.size(), it));
        gpu.run(cmd -> basin.setObstacles(cmd, byKey));
        return this;
    }

    BodyRig play(double seconds) {
        return play(seconds, time -> {});
    }

    /** {@code control} gets the time at the start of each tick. */
    BodyRig play(double seconds, DoubleConsumer control) {
        long end = ticks + Math.round(seconds / tickSeconds());
        while (ticks < end) {
            gpu.run(cmd -> {
                for (int i = 0; i < 30 && ticks < end; i++, ticks++) {
                    control.accept(ticks * tickSeconds());
                    basin.tick(cmd, new Forcing(ticks * tickSeconds(), false, sources, bodies));
                    bodies.readBack(cmd, readings::add);
                }
            });
        }
        return this;
    }

    double tickSeconds() {
        return basin.spec().tickSeconds();
    }

    Motion motion(RigidBody body) {
        return bodies.read(body).motion();
    }

    /** One number for each tick so far. */
    double[] track(RigidBody body, ToDoubleFunction<Motion> what) {
        return readings.stream()
                .flatMap(it -> it.of(body).stream())
                .mapToDouble(it -> what.applyAsDouble(it.motion()))
                .toArray();
    }

    /** The mean over the last seconds. */
    double settled(RigidBody body, double seconds, ToDoubleFunction<Motion> what) {
        return last(seconds, track(body, what)).getAverage();
    }

    DoubleSummaryStatistics last(double seconds, double[] track) {
        return Arrays.stream(track, track.length - (int) Math.round(seconds / tickSeconds()), track.length)
                .summaryStatistics();
    }

    float[] download(Image image) {
        return gpu.fetch((owner, cmd) -> {
            Buffer buffer = Transfers.download(owner, cmd, image);
            return () -> {
                float[] values = new float[image.width() * image.height()];
                buffer.read().asFloatBuffer().get(values);
                return values;
            };
        });
    }

    /** The surface as it is drawn: height plus pressure head. */
    Heights surface() {
        float[] surface = download(basin.height());
        Image pressure = basin.lastPressure();
        float[] head = download(pressure);
        for (int i = 0; i < surface.length; i++) {
            surface[i] += head[i];
        }
        return new Heights(pressure.width(), pressure.height(), surface);
    }

    /** The root mean square of the surface over a rectangle of cells. */
    static double rms(Heights surface, int left, int top, int width, int height) {
        return Math.sqrt(IntStream.range(0, width * height)
                .mapToDouble(i -> Math.pow(surface.get(left + i % width, top + i / width), 2))
                .average()
                .orElseThrow());
    }

    static double rms(Heights surface) {
        return rms(surface, 0, 0, surface.width(), surface.height());
    }
}

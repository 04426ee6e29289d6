package dev.ripplewing.basin;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Vec3;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * The waves that a steady wind raises over a fetch: the JONSWAP spectrum, as plane waves whose lengths and directions
 * share no period, so that they never tile. Phases are kept in double precision, and handed to the GPU about the middle
 * of the grid, so the sea is the same far from the origin and late in time.
 */
public final class Sea {
    /**
     * The wind, and the water that it blows over.
     *
     * @param radians from x toward z
     * @param depth metres, which sets the wavelengths
     */
    public record Parameters(
            double windSpeed, double radians, double fetch, double depth, Liquid liquid, Vec2 current, int seed) {
        /** Beyond this fetch, in units of U² / g, a sea is fully grown. */
        private static final double FULLY_GROWN = 22_500;

        public double significantHeight() {
            return windSpeed == 0 ? 0 : 0.0016 * windSpeed * windSpeed / liquid.gravity() * Math.sqrt(scaledFetch());
        }

        /** Radians a second. */
        double peak() {
            return 2 * Math.PI / (0.286 * windSpeed / liquid.gravity() * Math.cbrt(scaledFetch()));
        }

        private double scaledFetch() {
            return Math.min(liquid.gravity() * fetch / (windSpeed * windSpeed), FULLY_GROWN);
        }
    }

    /** The sea at a point. Its velocity is that of the water at the surface, with the current. */
    public record Sample(double height, Vec2 slope, Vec3 velocity) {}

    private record Wave(Vec2 wavevector, double amplitude, double frequency, double phase) {
        double phaseAt(Vec2 at, double time, Vec2 current) {
            return wavevector.x() * (at.x() - current.x() * time)
                    + wavevector.y() * (at.y() - current.y() * time)
                    - frequency * time
                    + phase;
        }
    }

    private static final int WAVES = 72;
    private static final int WAVE_BYTES = 24;

    // In peak frequencies. Outside these lies under 0.2% of the energy.
    private static final double LOWEST = 0.68;
    private static final double HIGHEST = 5;

    private final Parameters parameters;
    private final List<Wave> waves = new ArrayList<>();

    /** The phases are random about {@code start}, so a scene has the same waves wherever in the world it is put. */
    public Sea(Parameters parameters, Vec2 start) {
        this.parameters = parameters;
        if (parameters.windSpeed() == 0) {
            return;
        }
        double[] energy = IntStream.range(0, WAVES)
                .mapToDouble(i -> spectrum(ratio(i + 0.5)) * (ratio(i + 1) - ratio(i)))
                .toArray();
        double total = Arrays.stream(energy).sum();
        var random = new SplittableRandom(parameters.seed());
        for (int i = 0; i < WAVES; i++) {
            double frequency = parameters.peak() * ratio(i + random.nextDouble());
            double k = parameters.liquid().wavenumber(frequency, parameters.depth());
            // Steps of the golden ratio keep neighbours in frequency far apart in direction. Short waves spread wider.
            double share = (i * 0.6180339887 + 0.5) % 1;
            double aside = Math.asin(2 * share - 1) * Math.min(1.1, 0.3 + 0.25 * ratio(i));
            double heading = parameters.radians() + aside;
            double amplitude = parameters.significantHeight() / 4 * Math.sqrt(2 * energy[i] / total);
            var wavevector = new Vec2(k * Math.cos(heading), k * Math.sin(heading));
            waves.add(new Wave(
                    wavevector,
                    amplitude,
                    frequency,
                    random.nextDouble(2 * Math.PI) - wavevector.x() * start.x() - wavevector.y() * start.y()));
        }
    }

    public Parameters parameters() {
        return parameters;
    }

    public boolean hasWaves() {
        return !waves.isEmpty();
    }

    /** The sea under other parameters, with each wave in the same phase at a place and time, so that nothing jumps. */
    public Sea changedTo(Parameters next, Vec2 at, double time) {
        Sea sea = new Sea(next, at);
        for (int i = 0; i < Math.min(waves.size(), sea.waves.size()); i++) {
            Wave wave = sea.waves.get(i);
            double lag = waves.get(i).phaseAt(at, time, parameters.current()) - wave.phaseAt(at, time, next.current());
            sea.waves.set(i, new Wave(wave.wavevector(), wave.amplitude(), wave.frequency(), wave.phase() + lag));
        }
        return sea;
    }

    /** The sea that does all that this one does, so many seconds earlier. */
    public Sea earlierBy(double seconds) {
        Sea sea = new Sea(parameters, new Vec2(0, 0));
        for (int i = 0; i < waves.size(); i++) {
            Wave wave = waves.get(i);
            sea.waves.set(
                    i,
                    new Wave(
                            wave.wavevector(),
                            wave.amplitude(),
                            wave.frequency(),
                            wave.phaseAt(new Vec2(0, 0), seconds, parameters.current())));
        }
        return sea;
    }

    /** As include/sea.glsl has it, about a place in the world and a time. */
    public Binding upload(Commands cmd, Vec2 centre, double time) {
        Binding.Slice slice = cmd.upload((2 + waves.size()) * WAVE_BYTES);
        ByteBuffer out = Std140.put(slice.bytes(), parameters.current());
        out.putFloat((float) parameters.significantHeight())
                .putFloat((float) parameters.liquid().gravity())
                .putInt(waves.size())
                .putInt(0);
        for (int i = 0; i < waves.size(); i++) {
            Wave wave = waves.get(i);
            Std140.put(out, wave.wavevector()).putFloat((float) wave.amplitude());
            out.putFloat((float) (wave.phaseAt(centre, time, parameters.current()) % (2 * Math.PI)))
                    .putFloat((float) wave.frequency())
                    .putInt(0);
        }
        return slice;
    }

    /** At a place in the world, where the water has a depth. */
    public Sample at(Vec2 place, double time, double depth) {
        double height = 0;
        Vector2d slope = new Vector2d();
        Vector3d velocity =
                new Vector3d(parameters.current().x(), 0, parameters.current().y());
        double gravity = parameters.liquid().gravity();
        for (Wave wave : waves) {
            double x = Math.min(wave.frequency() * Math.sqrt(depth / gravity), 2);
            double amplitude = wave.amplitude()
                    * Math.sqrt(x < 1 ? x * x / 2 : 1 - (2 - x) * (2 - x) / 2)
                    * Math.min(1, 0.6 * depth / parameters.significantHeight());
            double phase = wave.phaseAt(place, time, parameters.current());
            double cosine = amplitude * Math.cos(phase);
            double sine = amplitude * Math.sin(phase);
            Vec2 k = wave.wavevector();
            height += cosine;
            slope.sub(k.x() * sine, k.y() * sine);
            velocity.add(
                    gravity * k.x() / wave.frequency() * cosine,
                    wave.frequency() * sine,
                    gravity * k.y() / wave.frequency() * cosine);
        }
        return new Sample(height, new Vec2(slope.x, slope.y), new Vec3(velocity.x, velocity.y, velocity.z));
    }

    /** The frequency over the peak's, of a wave's number. They lie closest together where the energy is. */
    private static double ratio(double index) {
        return LOWEST * Math.pow(HIGHEST / LOWEST, Math.pow(index / WAVES, 1.4));
    }

    private static double spectrum(double ratio) {
        double width = ratio < 1 ? 0.07 : 0.09;
        double peaking = Math.pow(3.3, Math.exp(-Math.pow((ratio - 1) / width, 2) / 2));
        return Math.pow(ratio, -5) * Math.exp(-1.25 * Math.pow(ratio, -4)) * peaking;
    }
}

package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.render.ToneMapping;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.FlockSettings;
import dev.ripplewing.testing.Rig;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.HdrTarget;
import dev.ripplewing.view.Snapshot;
import dev.ripplewing.view.ViewBlock;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A detailed flock on its own, whose state a test can read, set and draw. */
final class FlockRig implements AutoCloseable {
    /** In the order of butterfly/butterfly.glsl. */
    enum Behaviour {
        ROAM,
        GLIDE,
        FLEE,
        LAND,
        REST,
        DIP,
        RISE
    }

    record Pose(float bank, float pitch, float raised, float stroke) {
        static Pose read(ByteBuffer in) {
            return new Pose(angle(in), angle(in), angle(in), angle(in));
        }

        void writeTo(ByteBuffer out) {
            for (float angle : new float[] {bank, pitch, raised, stroke}) {
                out.putShort((short) Math.round(angle / 2 * Short.MAX_VALUE));
            }
        }

        private static float angle(ByteBuffer in) {
            return 2f * in.getShort() / Short.MAX_VALUE;
        }
    }

    record Butterfly(
            Vector3f centre, float heading, Vector3f velocity, float turn, float beat, Behaviour behaviour, Pose pose) {
        static Butterfly still(Vector3f centre, double heading, double beat, Pose pose) {
            return new Butterfly(centre, (float) heading, new Vector3f(), 0, (float) beat, Behaviour.ROAM, pose);
        }

        @SuppressWarnings("EnumOrdinal") // the shader numbers the behaviours
        static Butterfly read(ByteBuffer in, int index) {
            int at = index * Flight.BYTES_EACH;
            return new Butterfly(
                    new Vector3f(in.getFloat(at), in.getFloat(at + 4), in.getFloat(at + 8)),
                    in.getFloat(at + 12),
                    new Vector3f(in.getFloat(at + 16), in.getFloat(at + 20), in.getFloat(at + 24)),
                    in.getFloat(at + 28),
                    in.getFloat(at + 32),
                    Behaviour.values()[in.get(at + 44)],
                    Pose.read(in.position(at + 48)));
        }

        void writeTo(ByteBuffer out) {
            out.putFloat(centre.x).putFloat(centre.y).putFloat(centre.z).putFloat(heading);
            out.putFloat(velocity.x).putFloat(velocity.y).putFloat(velocity.z).putFloat(turn);
            out.putFloat(beat).putFloat(0).putInt(0).putInt(0);
            pose.writeTo(out);
            pose.writeTo(out);
        }
    }

    record Touch(Vec2 at, float radius, float depth) {}

    /** The flock after one tick. */
    record Tick(List<Butterfly> butterflies, List<Touch> touches) {}

    private static final int TICKS_AT_ONCE = 60;

    private final Gpu gpu = Rig.gpu();
    private final Scene scene;
    private final Cached<Flock> flock = new Cached<>(gpu.owner());
    private final Cached<Wings> wings = new Cached<>(gpu.owner());
    private final Surroundings start;
    private final FlockParameters parameters;
    private long ticksPlayed;

    FlockRig(Scene scene) {
        this(scene, List.of());
    }

    FlockRig(Scene scene, List<Garden.Perch> perchesAtStart) {
        start = new Surroundings(0, perchesAtStart, null, List.of());
        this.scene = scene.with(Butterflies.MESH, Butterflies.Mesh.DETAILED);
        parameters = FlockSettings.parameters(this.scene);
    }

    /** {@code around} gives the surroundings at a number of seconds from the start of this call. */
    List<Tick> fly(double seconds, DoubleFunction<Surroundings> around) {
        double rate = scene.get(Settings.TICK_RATE);
        long ticks = Math.round(seconds * rate);
        List<Tick> log = new ArrayList<>();
        while (log.size() < ticks) {
            log.addAll(gpu.fetch((owner, cmd) -> {
                List<Buffer> states = new ArrayList<>();
                List<Buffer> touches = new ArrayList<>();
                for (int tick = log.size(); tick < Math.min(ticks, log.size() + TICKS_AT_ONCE); tick++) {
                    flock(cmd).tick(cmd, ++ticksPlayed, parameters, around.apply(tick / rate));
                    states.add(Transfers.download(owner, cmd, flock(cmd).state()));
                    Buffer slots = flock(cmd).touches(ticksPlayed);
                    if (slots != null) {
                        touches.add(Transfers.download(owner, cmd, slots));
                    }
                }
                return () -> IntStream.range(0, states.size())
                        .mapToObj(i -> new Tick(
                                butterflies(states.get(i).read()),
                                touches.isEmpty()
                                        ? List.of()
                                        : touches(touches.get(i).read())))
                        .toList();
            }));
        }
        return log;
    }

    /** What the flock still keeps of a tick, counting from 1. */
    Optional<List<Touch>> keptTouches(long tick) {
        return gpu.fetch((owner, cmd) -> {
            Optional<Buffer> copy =
                    Optional.ofNullable(flock(cmd).touches(tick)).map(it -> Transfers.download(owner, cmd, it));
            return () -> copy.map(it -> touches(it.read()));
        });
    }

    void arrange(List<Butterfly> butterflies) {
        gpu.run(cmd -> Transfers.upload(cmd, flock(cmd).state(), out -> butterflies.forEach(it -> it.writeTo(out))));
    }

    /** The butterflies alone, on black. */
    Pixels render(ViewBlock view, int samples, double sinceTick) {
        Size size =
                new Size((int) view.framePixels().x(), (int) view.framePixels().y());
        try (Owner scratch = new Owner()) {
            return Snapshot.of(gpu, cmd -> {
                HdrTarget hdr = new HdrTarget(
                        scratch, cmd.device(), new HdrTarget.Spec(size, Format.RGBA16F, Format.DEPTH, samples));
                var spec = new Wings.Spec(
                        Flock.Kind.DETAILED, Optional.empty(), hdr.target().formats());
                wings.get(cmd, spec, owner -> Wings.of(owner, cmd, spec))
                        .draw(
                                cmd,
                                new DrawContext(view, 0, sinceTick, cmd.uniform(view), hdr.target(), null),
                                flock(cmd),
                                parameters,
                                Target.Start.CLEAR);
                Image picture =
                        new Image(scratch, cmd.device(), Image.Spec.of(Format.RGBA8, size.width(), size.height()));
                hdr.toneMap(cmd, ToneMapping.grade(scene), picture);
                return picture;
            });
        }
    }

    @Override
    public void close() {
        gpu.close();
    }

    private Flock flock(Commands cmd) {
        return flock.get(cmd, scene, owner -> new Flock(owner, cmd, FlockSettings.spec(scene), parameters, start));
    }

    private static List<Butterfly> butterflies(ByteBuffer state) {
        return IntStream.range(0, state.capacity() / Flight.BYTES_EACH)
                .mapToObj(i -> Butterfly.read(state, i))
                .toList();
    }

    private static List<Touch> touches(ByteBuffer slots) {
        List<Touch> touches = new ArrayList<>();
        while (slots.hasRemaining()) {
            touches.add(new Touch(new Vec2(slots.getFloat(), slots.getFloat()), slots.getFloat(), slots.getFloat()));
        }
        touches.removeIf(touch -> touch.depth() == 0);
        return touches;
    }
}

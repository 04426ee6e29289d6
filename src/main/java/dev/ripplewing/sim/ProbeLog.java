package dev.ripplewing.sim;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.body.Attitude;
import dev.ripplewing.body.Bodies;
import dev.ripplewing.body.Readings;
import dev.ripplewing.body.RigidBody;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Probe;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A row of numbers for every tick: its time, each probe's height and each body's pose. It never waits for the GPU. */
public final class ProbeLog {
    private static final List<String> BODY_COLUMNS = List.of("x", "y", "z", "yaw", "pitch", "roll");

    /** It is handed over once the GPU has answered for it and for all before it. */
    private static final class Row {
        final double[] values;
        int answersDue;

        Row(int columns) {
            values = new double[columns];
            Arrays.fill(values, Double.NaN);
        }
    }

    private final World world;
    private final Deque<Row> rows = new ArrayDeque<>();
    private List<PlacedObject> probes = List.of();
    private List<TrackedBody> bodies = List.of();
    private @Nullable Consumer<double[]> listener;

    ProbeLog(World world) {
        this.world = world;
    }

    /** Logs the probes and bodies that there are now, from the next tick on. Returns the columns' names. */
    public List<String> start(Consumer<double[]> next) {
        if (listener != null) {
            throw new IllegalStateException("the probes are being logged already");
        }
        probes = world.objects().placed().stream()
                .filter(it -> it.object instanceof Probe)
                .toList();
        bodies = List.copyOf(world.objects().bodies().tracked());
        List<String> columns = new ArrayList<>(List.of("time"));
        for (int i = 0; i < probes.size(); i++) {
            String name = ((Probe) probes.get(i).object).name();
            columns.add(name.isEmpty() ? "probe" + (i + 1) : name);
        }
        for (int i = 0; i < bodies.size(); i++) {
            String name = name(bodies.get(i).description(), i);
            BODY_COLUMNS.forEach(column -> columns.add(name + "." + column));
        }
        Set<String> seen = new HashSet<>();
        for (String column : columns) {
            if (!seen.add(column)) {
                throw new BadInputException(
                        "two columns would be called \"" + column + "\". Give each probe and body a name of its own");
            }
        }
        listener = next;
        return columns;
    }

    /** {@code index} counts the bodies from 0. */
    static String name(Body body, int index) {
        return body.name().isEmpty() ? "body" + (index + 1) : body.name();
    }

    /** After each tick. */
    void record(Commands cmd) {
        if (listener == null) {
            return;
        }
        Row row = new Row(1 + probes.size() + BODY_COLUMNS.size() * bodies.size());
        row.values[0] = world.clock().tickTime();
        rows.add(row);
        Bodies afloat = world.objects().bodies().afloat();
        if (afloat != null && !bodies.isEmpty()) {
            row.answersDue++;
            Vector3dc origin = world.origin();
            List<Optional<RigidBody>> inWater =
                    bodies.stream().map(it -> Optional.ofNullable(it.body())).toList();
            afloat.readBack(cmd, readings -> takePoses(row, inWater, origin, readings));
        }
        row.answersDue++;
        if (probes.isEmpty()) {
            cmd.retire(() -> answer(row));
        } else {
            measure(cmd, row);
        }
    }

    private void measure(Commands cmd, Row row) {
        long tick = world.clock().ticks() - 1;
        double rate = world.clock().rate();
        world.ripples()
                .sample(
                        cmd,
                        probes.stream()
                                .map(it -> world.objects().positions().of(it, ((Probe) it.object).at()))
                                .toList(),
                        readings -> {
                            for (int i = 0; i < readings.size(); i++) {
                                row.values[1 + i] = probes.get(i).object.span().includes(tick, rate)
                                        ? readings.get(i).height()
                                        : Double.NaN;
                            }
                            answer(row);
                        });
    }

    private void takePoses(Row row, List<Optional<RigidBody>> inWater, Vector3dc origin, Readings readings) {
        for (int i = 0; i < inWater.size(); i++) {
            int first = 1 + probes.size() + i * BODY_COLUMNS.size();
            inWater.get(i).flatMap(readings::of).ifPresent(reading -> {
                Vector3dc at = origin.add(reading.motion().position(), new Vector3d());
                Attitude angles = reading.motion().attitude();
                double[] pose = {at.x(), at.y(), at.z(), angles.yaw(), angles.pitch(), angles.roll()};
                System.arraycopy(pose, 0, row.values, first, pose.length);
            });
        }
        answer(row);
    }

    private void answer(Row row) {
        row.answersDue--;
        while (!rows.isEmpty() && rows.element().answersDue == 0) {
            requireNonNull(listener).accept(rows.remove().values);
        }
    }
}

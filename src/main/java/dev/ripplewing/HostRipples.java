package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.sim.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A pond in a host program. */
final class HostRipples extends HostEffect implements RippleEffect {
    private final WorldObjects objects;

    HostRipples(Owner owner, HostFrames frames, Scene scene) {
        super(owner, frames, scene, World.Part.RIPPLES);
        objects = new WorldObjects(world, this::run);
    }

    @Override
    public WaterObjects objects() {
        return objects;
    }

    @Override
    public void sample(Frame frame, List<Vec2> points, Consumer<List<WaterSample>> results) {
        requireNonNull(results, "results");
        record(frame, cmd -> objects.sample(cmd, points, results));
    }

    @Override
    public void add(Drop drop) {
        run(() -> world.add(requireNonNull(drop, "drop")));
    }

    @Override
    public void add(Stroke stroke) {
        run(() -> world.add(requireNonNull(stroke, "stroke")));
    }

    @Override
    public void feel(ButterflyEffect flock) {
        run(() -> {
            if (!(requireNonNull(flock, "flock") instanceof HostButterflies host && host.frames.equals(frames))) {
                throw new IllegalArgumentException("the flock must come from the same Ripplewing as the ripples");
            }
            host.checkOpen();
            world.feel(host.world);
        });
    }

    @Override
    public VulkanImage heights(Frame frame) {
        return share(frame, world.ripples()::surface);
    }

    @Override
    public VulkanImage normals(Frame frame) {
        return share(frame, world.ripples()::normals);
    }

    @Override
    public void measure(Frame frame, List<Vec2> points, float[] metres) {
        record(frame, cmd -> {
            if (requireNonNull(metres, "metres").length
                    < requireNonNull(points, "points").size()) {
                throw new IllegalArgumentException(
                        "there are " + points.size() + " points, and room for " + metres.length + " heights");
            }
            WorldObjects.requireFinite(points);
            if (!points.isEmpty()) {
                world.ripples().measure(cmd, points, metres);
                restoreHeights(cmd);
            }
        });
    }

    private VulkanImage share(Frame frame, Function<Commands, Image> map) {
        return frames.call(() -> {
            checkOpen();
            Commands cmd = frames.commands(frame);
            Image image = map.apply(cmd);
            restoreHeights(cmd);
            return HostImages.share(cmd, image);
        });
    }

    /** The host may hold the heights already, so they go back to the layout that it was promised. */
    private void restoreHeights(Commands cmd) {
        HostImages.share(cmd, world.ripples().surface(cmd));
    }
}

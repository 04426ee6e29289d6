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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** A pond in a host program. */
final class HostRipples extends HostEffect implements RippleEffect {
    private final WorldObjects objects;
    private final WorldCalls inWorld;
    private final HostWaterPass water;

    /** What the host may hold of this frame, and so must find in the layout that it was promised. */
    private final Set<Image> shared = new LinkedHashSet<>();

    private @Nullable Frame sharedIn;

    HostRipples(Owner owner, HostFrames frames, Scene scene) {
        super(owner, frames, scene, World.Part.RIPPLES);
        objects = new WorldObjects(world, this::run);
        inWorld = new WorldCalls(world, objects);
        water = new HostWaterPass(owner, world);
    }

    @Override
    public WorldWater inWorld() {
        return inWorld;
    }

    @Override
    public VulkanImage foam(Frame frame) {
        return share(frame, cmd -> world.ripples().maps().near(cmd).foam());
    }

    @Override
    public void draw(
            Frame frame,
            VulkanImage color,
            VulkanImage depth,
            Matrix4fc viewFromWorld,
            Matrix4fc clipFromView,
            WaterLight light) {
        record(frame, cmd -> {
            water.draw(
                    cmd,
                    HostImages.wrapTarget(cmd.device(), color, depth),
                    viewFromWorld,
                    clipFromView,
                    requireNonNull(light, "light"));
            restoreShared(frame, cmd);
        });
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
        return share(frame, world.ripples().maps()::normals);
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
                restoreShared(frame, cmd);
            }
        });
    }

    private VulkanImage share(Frame frame, Function<Commands, Image> map) {
        return frames.call(() -> {
            checkOpen();
            Commands cmd = frames.commands(frame);
            Image image = map.apply(cmd);
            restoreShared(frame, cmd);
            shared.add(image);
            return HostImages.share(cmd, image);
        });
    }

    @SuppressWarnings("ReferenceEquality") // an earlier frame may have had the same commands
    private void restoreShared(Frame frame, Commands cmd) {
        if (frame != sharedIn) {
            shared.clear();
            sharedIn = frame;
        }
        shared.forEach(image -> HostImages.share(cmd, image));
    }
}

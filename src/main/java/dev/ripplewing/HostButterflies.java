package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.render.FlockRenderer;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.ViewBlock;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** A flock in a host program. */
final class HostButterflies extends HostEffect implements ButterflyEffect {
    private final FlockPlacement placement = new FlockPlacement();
    private final FlockRenderer renderer;

    HostButterflies(Owner owner, HostFrames frames, Scene scene) {
        super(owner, frames, scene, World.Part.BUTTERFLIES);
        renderer = new FlockRenderer(owner);
    }

    @Override
    public void place(Matrix4fc worldFromFlock) {
        run(() -> placement.place(worldFromFlock));
    }

    @Override
    public void light(Vector3fc towardSun, float brightness) {
        run(() -> placement.light(towardSun, brightness));
    }

    @Override
    public void scatter(Vector3fc point) {
        run(() -> world.butterflies().scatter(placement.onPond(requireNonNull(point, "point"), world.scene())));
    }

    @Override
    public void draw(
            Frame frame, VulkanImage color, VulkanImage depth, Matrix4fc viewFromWorld, Matrix4fc clipFromView) {
        record(frame, cmd -> {
            Target target = HostImages.wrapTarget(cmd.device(), color, depth);
            ViewBlock view = placement.view(world.scene(), target.color(), viewFromWorld, clipFromView);
            if (renderer.drawPass(cmd, world, Renderer.context(cmd, world, view, target))) {
                cmd.barrier(
                        target.color().as(Use.FOREIGN),
                        requireNonNull(target.depth()).as(Use.FOREIGN));
            }
        });
    }
}

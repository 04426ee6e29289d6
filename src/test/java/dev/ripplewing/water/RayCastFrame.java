package dev.ripplewing.water;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.ViewBlock;
import java.util.Comparator;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;

/** A frame as another renderer would hand it over: colour and depth, here ray cast on the CPU from planes and boxes. */
final class RayCastFrame {
    static final int SIDE = 48;

    /** A thing's linear colour at a point of it. */
    interface Paint {
        Vector3d at(Vector3dc point);
    }

    interface Shape {
        /** The distance along a ray, or infinity. */
        double hit(Vector3dc from, Vector3dc direction);
    }

    record Solid(Shape shape, Paint paint) {}

    private static final double FIELD_OF_VIEW = Math.toRadians(40);

    private final Vector3d eye;
    private final Vector3d forward;
    private final Vector3d up;
    private final List<Solid> solids;

    /** The camera looks at the origin, towards -z and down by {@code pitchDegrees}. */
    RayCastFrame(double pitchDegrees, double distance, Solid... solids) {
        double pitch = Math.toRadians(pitchDegrees);
        forward = new Vector3d(0, -Math.sin(pitch), -Math.cos(pitch));
        up = new Vector3d(0, Math.cos(pitch), -Math.sin(pitch));
        eye = new Vector3d(forward).mul(-distance);
        this.solids = List.of(solids);
    }

    /** The plane y = -depth + slope z. */
    static Shape floor(double depth, double slope) {
        return (from, direction) -> {
            double distance = (slope * from.z() - depth - from.y()) / (direction.y() - slope * direction.z());
            return distance > 0 ? distance : Double.POSITIVE_INFINITY;
        };
    }

    static Shape box(Vector3dc low, Vector3dc high) {
        return (from, direction) -> {
            Vector2d nearAndFar = new Vector2d();
            return Intersectiond.intersectRayAab(from, direction, low, high, nearAndFar)
                    ? nearAndFar.x
                    : Double.POSITIVE_INFINITY;
        };
    }

    Vector3d ray(int x, int y) {
        double span = 2 * Math.tan(FIELD_OF_VIEW / 2) / SIDE;
        return new Vector3d(forward)
                .add((x + 0.5 - SIDE / 2.0) * span, 0, 0)
                .fma((SIDE / 2.0 - y - 0.5) * span, up)
                .normalize();
    }

    /** Where a pixel's ray meets a shape. */
    Vector3d pointOn(Shape shape, int x, int y) {
        return new Vector3d(eye).fma(shape.hit(eye, ray(x, y)), ray(x, y));
    }

    Vector3d onWater(int x, int y) {
        return pointOn(floor(0, 0), x, y);
    }

    /** Reversed depth has no far plane, as in most engines that use it. */
    ViewBlock camera(Vector3fc towardSun, Vec2 waterMetres, boolean reversedDepth) {
        float near = reversedDepth ? Float.POSITIVE_INFINITY : 0.1f;
        float far = reversedDepth ? 0.1f : 100;
        var from = new Vector3f().set(eye);
        Matrix4f clip = new Matrix4f()
                .scaling(1, -1, 1)
                .perspective((float) FIELD_OF_VIEW, 1, near, far, true)
                .lookAt(from, new Vector3f(), new Vector3f().set(up));
        return new ViewBlock(clip, clip.invert(new Matrix4f()), from, towardSun, waterMetres, new Vec2(SIDE, SIDE));
    }

    /** Each pixel is a cleared rectangle, which needs no shader and suits every format and sample count. */
    void draw(Commands cmd, ViewBlock camera, Target target) {
        target.render(cmd, Target.Start.CLEAR, () -> {
            for (int i = 0; i < SIDE * SIDE; i++) {
                int x = i % SIDE;
                int y = i / SIDE;
                solids.stream()
                        .filter(solid -> Double.isFinite(solid.shape().hit(eye, ray(x, y))))
                        .min(Comparator.comparingDouble(solid -> solid.shape().hit(eye, ray(x, y))))
                        .ifPresent(solid -> {
                            Vector3d point = pointOn(solid.shape(), x, y);
                            double depth =
                                    new Matrix4d(camera.clipFromWorld()).transformProject(point, new Vector3d()).z;
                            setPixel(cmd, target, x, y, solid.paint().at(point), Math.min(depth, 1));
                        });
            }
        });
    }

    private static void setPixel(Commands cmd, Target target, int x, int y, Vector3d light, double depth) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var values = VkClearAttachment.calloc(2, stack);
            values.get(0).aspectMask(VK10.VK_IMAGE_ASPECT_COLOR_BIT);
            for (int channel = 0; channel < 3; channel++) {
                double value = light.get(channel);
                double stored = target.color().format().linear() ? value : 1.055 * Math.pow(value, 1 / 2.4) - 0.055;
                values.get(0).clearValue().color().float32(channel, (float) stored);
            }
            values.get(1)
                    .aspectMask(VK10.VK_IMAGE_ASPECT_DEPTH_BIT)
                    .clearValue()
                    .depthStencil()
                    .depth((float) depth);
            var pixel = VkClearRect.calloc(1, stack).layerCount(1);
            pixel.rect().offset().set(x, y);
            pixel.rect().extent().set(1, 1);
            VK10.vkCmdClearAttachments(cmd.handle(), values, pixel);
        }
    }
}

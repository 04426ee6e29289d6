package dev.ripplewing.sim;

import dev.ripplewing.body.Bodies;
import dev.ripplewing.gpu.DeviceFacts;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.ripple.Solvers;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;

/**
 * The bytes of GPU memory that grow with the settings, worked out before any is allocated. Fixed costs are left out, so
 * what is refused could not have fitted.
 */
public record MemoryEstimate(long water, long frame, long butterflies) {
    private static final long MEBIBYTE = 1 << 20;

    public static MemoryEstimate of(Scene scene, Size frame) {
        int flying = scene.get(Butterflies.ENABLED) ? scene.get(Butterflies.COUNT) : 0;
        return new MemoryEstimate(
                Solvers.bytes(RippleSettings.parameters(scene), hasLand(scene)) + bodyBytes(scene),
                frame.area() * bytesPerPixel(scene),
                flying * (scene.get(Butterflies.MESH) == Butterflies.Mesh.DETAILED ? 64L : 48L));
    }

    /** For a scene that is played, and not drawn. */
    public static void check(DeviceFacts device, Scene scene) {
        check(device, scene, new Size(0, 0));
    }

    /** Throws a {@link GpuException} that says what is needed and what there is, unless the device has room. */
    public static void check(DeviceFacts device, Scene scene, Size frame) {
        checkSides(device, "water.grid", scene.get(Water.GRID));
        checkSides(device, "--size", frame);
        MemoryEstimate needs = of(scene, frame);
        if (needs.total() > device.limits().memoryBytes()) {
            throw new GpuException("the scene needs at least " + needs.total() / MEBIBYTE + " MiB of GPU memory, and "
                    + device.name() + " has " + device.limits().memoryBytes() / MEBIBYTE + " MiB. "
                    + needs.advice());
        }
    }

    public long total() {
        return water + frame + butterflies;
    }

    private String advice() {
        long most = Math.max(water, Math.max(frame, butterflies));
        String lever = most == water ? "water.grid" : most == frame ? "--size or view.quality" : "butterflies.count";
        return "Lower " + lever + ", which takes " + most / MEBIBYTE + " MiB";
    }

    private static void checkSides(DeviceFacts device, String name, Size size) {
        int limit = device.limits().imageSide();
        if (Math.max(size.width(), size.height()) > limit) {
            throw new GpuException(name + " is " + size + ", and " + device.name() + " allows " + limit + " a side");
        }
    }

    private static long bodyBytes(Scene scene) {
        long bodies = scene.objects().stream().filter(Body.class::isInstance).count();
        return bodies == 0 || scene.get(Water.SOLVER) != Water.Solver.BASIN
                ? 0
                : Bodies.estimateBytes(scene.get(Water.GRID), (int) bodies, 0);
    }

    private static boolean hasLand(Scene scene) {
        return View.outline(scene) != Water.Outline.RECTANGLE
                || scene.get(Water.SHORE).isPresent();
    }

    /**
     * The light, its bloom, two tone-mapped pictures and the painted pool; then depth, and colour if there are four
     * samples of it, or else the four images that jittered frames go through.
     */
    private static int bytesPerPixel(Scene scene) {
        Backdrop backdrop = Backdrop.of(scene);
        boolean pool = backdrop instanceof Backdrop.Pool && !scene.get(View.TRANSPARENT);
        int flat = 8 + 2 + 2 * 4 + (pool ? 8 : 0);
        int colour = pool || backdrop.isRealistic() ? 4 : 8;
        return switch (AntiAliasing.of(scene)) {
            case NONE -> flat + 2 - (backdrop.isRealistic() ? 4 : 0); // realistic light is then packed into 32 bits
            case MULTISAMPLED -> flat + 4 * (2 + colour);
            case JITTERED -> flat + 2 + 4 * 8;
        };
    }
}

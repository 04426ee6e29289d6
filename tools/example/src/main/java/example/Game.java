package example;

import dev.ripplewing.*;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import org.joml.Matrix4f;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The three effects among a program's own commands. The pool is a metre square, centred on the origin. */
final class Game {
    /** On the pond, from 0 to 1. */
    static final Vec2 BALL = new Vec2(0.7, 0.45);

    final RippleEffect pond;
    final ShockwaveEffect shockwaves;
    final ButterflyEffect flock;
    final float[] waterUnderBall = new float[1];

    private final Screen screen;
    private final Pool pool;
    private final Ripplewing library;
    private final Matrix4f viewFromWorld = new Matrix4f().lookAt(0, 0.65f, 0.95f, 0, 0, 0.05f, 0, 1, 0);
    private final Matrix4f clipFromView;

    Game(Vulkan vulkan, Screen screen) {
        this.screen = screen;
        pool = new Pool(vulkan);
        clipFromView = new Matrix4f().scale(1, -1, 1).perspective(0.75f, screen.aspect(), 0.05f, 20, true);

        library = Ripplewing.open(vulkan.device, vulkan.features, Screen.FRAMES_IN_FLIGHT);
        Scene scene = Scene.defaults()
                .with("water.solver=physical")
                .with("water.grid=[256,256]")
                .with("butterflies.mesh=detailed")
                .with("butterflies.count=20")
                .with("butterflies.wingspan=0.07");
        pond = library.ripples(scene);
        flock = library.butterflies(scene);
        shockwaves = library.shockwaves(scene);

        pond.add(new Drop(0.8, new Vec2(0.4, 0.55), 0.008, 0.03, Drop.Shape.CRATER));
        pond.add(new Stroke(1.2, 0.8, new Vec2(0.45, 0.9), new Vec2(0.85, 0.8), 0.01, 0.005));
        shockwaves.add(new Shockwave(1.9, new Vec2(0.12, 0.2)));

        vulkan.onClose(library::close); // before vkDestroyDevice
    }

    void play(double seconds) {
        VkCommandBuffer commands = screen.begin(); // waits for the fence of the frame before last
        Frame frame = library.beginFrame(commands);

        pond.advanceTo(frame, seconds);
        pond.measure(frame, List.of(BALL), waterUnderBall); // filled in two frames from now
        VulkanImage heights = pond.heights(frame);
        VulkanImage normals = pond.normals(frame);
        screen.render(commands, () -> pool.draw(commands, camera(), heights, normals, waterUnderBall[0]));

        flock.advanceTo(frame, seconds);
        flock.draw(frame, screen.color, screen.depth, viewFromWorld, clipFromView);

        shockwaves.advanceTo(frame, seconds);
        shockwaves.draw(frame, screen.color);

        library.endFrame();
        screen.submit(commands);
    }

    private Matrix4f camera() {
        return new Matrix4f(clipFromView).mul(viewFromWorld);
    }
}

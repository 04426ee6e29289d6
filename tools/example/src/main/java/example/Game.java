package example;

import dev.ripplewing.*;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Stroke;
import dev.ripplewing.scene.Vec2;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The three effects among a program's own commands. The pool is a metre square, centred on the origin. */
final class Game {
    private static final Body BALL =
            new Body("ball", new Body.Sphere(0.05), 500, Body.Start.afloat(new Vec2(0.7, 0.45)));
    private static final WaterLight LIGHT = WaterLight.of(
            new Vector3f(-0.3f, 0.9f, -0.5f), new Vector3f(0.9f, 0.85f, 0.75f), new Vector3f(0.25f, 0.3f, 0.4f));

    final RippleEffect pond;
    final ShockwaveEffect shockwaves;
    final ButterflyEffect flock;
    final Vector3d ballPosition = new Vector3d();

    private final Screen screen;
    private final Pool pool;
    private final FloatingBody ball;
    private final Ripplewing library;
    private final Matrix4f viewFromWorld = new Matrix4f().lookAt(0, 0.65f, 0.95f, 0, 0, 0.05f, 0, 1, 0);
    private final Matrix4f clipFromView;

    Game(Vulkan vulkan, Screen screen) {
        this.screen = screen;
        pool = new Pool(vulkan);
        clipFromView = new Matrix4f().scale(1, -1, 1).perspective(0.75f, screen.aspect(), 0.05f, 20, true);

        library = Ripplewing.open(vulkan.device, vulkan.features, Screen.FRAMES_IN_FLIGHT);
        Scene scene = Scene.defaults()
                .plusObjects(BALL)
                .with("water.grid=[160,160]")
                .with("water.depth=0.1")
                .with("water.murk=0.4")
                .with("butterflies.mesh=detailed")
                .with("butterflies.count=20")
                .with("butterflies.wingspan=0.07");
        pond = library.ripples(scene);
        flock = library.butterflies(scene);
        shockwaves = library.shockwaves(scene);

        ball = pond.objects().body(BALL);
        pond.add(new Drop(0.8, new Vec2(0.4, 0.55), 0.015, 0.03, Drop.Shape.CRATER));
        pond.add(new Stroke(1.2, 0.8, new Vec2(0.45, 0.9), new Vec2(0.85, 0.8), 0.01, 0.005));
        shockwaves.add(new Shockwave(1.9, new Vec2(0.12, 0.2)));

        vulkan.onClose(library::close); // before vkDestroyDevice
    }

    void play(double seconds) {
        VkCommandBuffer commands = screen.begin(); // waits for the fence of the frame before last
        Frame frame = library.beginFrame(commands);

        pond.advanceTo(frame, seconds);
        ball.read().ifPresent(it -> ballPosition.set(it.state().position())); // as it was two frames ago
        screen.render(commands, () -> pool.draw(commands, camera(), ballPosition));
        pond.draw(frame, screen.color, screen.depth, viewFromWorld, clipFromView, LIGHT);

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

package example;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.ripplewing.FloatingBody;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Vec3;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The arrow keys steer a boat among islands and crates. */
public final class BoatGame {
    private static final Vector3 TOWARD_SUN = new Vector3(0.6f, 0.7f, -0.4f).nor();

    // Newtons, and newton metres.
    private static final float THRUST = 900;
    private static final float RUDDER = 420;

    final Sea sea = new Sea(Shapes.depths(), Shapes.SIDE);
    final Vector3 position = new Vector3();

    private final FloatingBody boat = sea.launch(new Body.Boat(new Vec3(3.4, 0.75, 1.35)), 330, 0, 0);
    private final Map<FloatingBody, ModelInstance> afloat = new LinkedHashMap<>();
    private final ModelInstance islands = new ModelInstance(Shapes.islands());
    private final PerspectiveCamera camera = new PerspectiveCamera(55, 1, 1);
    private final ModelBatch batch = new ModelBatch();
    private final Environment light =
            new Environment().add(new DirectionalLight().set(0.6f, 0.58f, 0.5f, new Vector3(TOWARD_SUN).scl(-1)));

    private BoatGame() {
        afloat.put(boat, new ModelInstance(Shapes.boat()));
        Model crate = Shapes.crate();
        for (int i = 0; i < 8; i++) {
            afloat.put(
                    sea.launch(new Body.Box(new Vec3(1, 0.55, 0.8)), 380, 7 + 2.5 * i, 3 * Math.sin(2.4 * i + 1)),
                    new ModelInstance(crate));
        }
        light.set(ColorAttribute.createAmbientLight(0.45f, 0.48f, 0.55f, 1));
        camera.position.set(-9, 4.5f, 3);
        camera.near = 0.5f;
        camera.far = 3000;
    }

    public static void main(String[] args) {
        run(960, 540, game -> {});
    }

    /** Returns when the window is closed. */
    static void run(int width, int height, Consumer<BoatGame> afterFrame) {
        var window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Ripplewing in libGDX");
        window.setWindowedMode(width, height);
        window.setBackBufferConfig(8, 8, 8, 0, 24, 0, 0);
        window.disableAudio(true);
        ApplicationListener listener = new ApplicationAdapter() {
            private @Nullable BoatGame game;

            @Override
            public void render() {
                game = game == null ? new BoatGame() : game;
                game.frame(Math.min(Gdx.graphics.getDeltaTime(), 0.1f));
                afterFrame.accept(game);
            }

            @Override
            public void dispose() {
                if (game != null) {
                    game.sea.close();
                }
            }
        };
        new Lwjgl3Application(listener, window);
    }

    private void frame(float seconds) {
        sea.update(seconds, position);
        afloat.forEach((body, model) -> body.read().ifPresent(reading -> {
            Vector3dc at = reading.state().position();
            Quaternionfc turn = reading.state().orientation();
            model.transform.set((float) at.x(), (float) at.y(), (float) at.z(), turn.x(), turn.y(), turn.z(), turn.w());
        }));
        boat.read().ifPresent(reading -> steer(reading.state(), seconds));

        ScreenUtils.clear(0.73f, 0.84f, 0.95f, 1, true);
        batch.begin(camera);
        batch.render(islands, light);
        batch.render(afloat.values(), light);
        batch.end();
        sea.draw(camera, TOWARD_SUN);
    }

    private void steer(FloatingBody.State state, float seconds) {
        Vector3f ahead = state.orientation().transform(new Vector3f(1, 0, 0)).mul(1, 0, 1);
        float turning = RUDDER * (axis(Keys.RIGHT, Keys.LEFT) - state.spin().y());
        boat.setForce(ahead.mul(THRUST * axis(Keys.DOWN, Keys.UP), new Vector3f()), new Vector3f(0, turning, 0));

        position.set((float) state.position().x(), 0, (float) state.position().z());
        camera.position.lerp(new Vector3(position).add(-9 * ahead.x, 4.5f, -9 * ahead.z), seconds);
        camera.up.set(Vector3.Y);
        camera.lookAt(position.x, 1, position.z);
        camera.viewportWidth = Gdx.graphics.getWidth();
        camera.viewportHeight = Math.max(1, Gdx.graphics.getHeight());
        camera.update();
    }

    private static int axis(int less, int more) {
        return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
    }
}

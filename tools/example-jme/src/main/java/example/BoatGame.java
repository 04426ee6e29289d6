package example;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import com.jme3.system.AppSettings;
import dev.ripplewing.FloatingBody;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Vec3;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The arrow keys steer a barge among round islands and crates. */
public class BoatGame extends SimpleApplication {
    private static final Vec2 MIDDLE = new Vec2(0.5, 0.5);

    final Vector3f position = new Vector3f();
    private final Map<FloatingBody, Geometry> afloat = new LinkedHashMap<>();
    private final Set<String> held = new HashSet<>();
    private @Nullable Sea sea;

    BoatGame(int width, int height) {
        super(new AppState[0]);
        var window = new AppSettings(true);
        window.setTitle("Ripplewing in jMonkeyEngine");
        window.setResolution(width, height);
        window.setRenderer(AppSettings.LWJGL_OPENGL32);
        window.setAudioRenderer(null);
        setSettings(window);
        setShowSettings(false);
    }

    public static void main(String[] args) {
        new BoatGame(960, 540).start();
    }

    @Override
    public void simpleInitApp() {
        sea = new Sea(assetManager);
        rootNode.attachChild(sea.surface);
        rootNode.addLight(new DirectionalLight(new Vector3f(-0.6f, -0.7f, 0.4f).normalize()));
        rootNode.addLight(new AmbientLight(ColorRGBA.Gray));
        viewPort.setBackgroundColor(new ColorRGBA(0.5f, 0.68f, 0.9f, 1));
        cam.setFrustumPerspective(55, (float) cam.getWidth() / cam.getHeight(), 0.5f, 3000);

        launch(new Vec3(3, 0.6, 1.3), 0, 0, ColorRGBA.Red.mult(0.4f));
        for (int i = 0; i < 6; i++) {
            launch(new Vec3(1, 0.55, 0.8), 7 + 3 * i, 3 * Math.sin(2.4 * i + 1), ColorRGBA.Brown.mult(2));
            Geometry island = add(new Sphere(16, 32, 1), new ColorRGBA(0.15f, 0.25f, 0.05f, 1));
            island.scale(5, 2, 5).move(14 * i - 10, 0, i % 2 == 0 ? 14 : -13);
            sea.water
                    .inWorld()
                    .add(
                            new Obstacle(new Obstacle.Circle(MIDDLE, 5)),
                            island.getLocalTranslation().x,
                            island.getLocalTranslation().z);
        }
        Map.of(
                        "ahead",
                        KeyInput.KEY_UP,
                        "astern",
                        KeyInput.KEY_DOWN,
                        "port",
                        KeyInput.KEY_LEFT,
                        "starboard",
                        KeyInput.KEY_RIGHT)
                .forEach((name, key) -> {
                    inputManager.addMapping(name, new KeyTrigger(key));
                    inputManager.addListener((ActionListener) (it, down, seconds) -> hold(it, down), name);
                });
    }

    @Override
    public void simpleUpdate(float seconds) {
        Objects.requireNonNull(sea).update(Math.min(seconds, 0.1f), position);
        afloat.forEach(
                (body, model) -> body.read().map(FloatingBody.Reading::state).ifPresent(state -> {
                    model.setLocalTranslation(
                            (float) state.position().x(),
                            (float) state.position().y(),
                            (float) state.position().z());
                    model.setLocalRotation(new Quaternion(
                            state.orientation().x(),
                            state.orientation().y(),
                            state.orientation().z(),
                            state.orientation().w()));
                }));
        Map.Entry<FloatingBody, Geometry> boat = afloat.entrySet().iterator().next();
        Vector3f ahead =
                boat.getValue().getLocalRotation().mult(Vector3f.UNIT_X).setY(0);
        float thrust = 1200 * axis("astern", "ahead");
        boat.getKey()
                .setForce(
                        new org.joml.Vector3f(ahead.x, 0, ahead.z).mul(thrust),
                        new org.joml.Vector3f(0, 350 * axis("starboard", "port"), 0));
        position.set(boat.getValue().getLocalTranslation()).setY(0);
        cam.setLocation(position.add(-9, 4.5f, 3));
        cam.lookAt(position.add(0, 1, 0), Vector3f.UNIT_Y);
    }

    @Override
    public void destroy() {
        if (sea != null) {
            sea.water.close();
        }
        super.destroy();
    }

    private void launch(Vec3 size, double x, double z, ColorRGBA color) {
        Body body = new Body("", new Body.Box(size), 350, Body.Start.afloat(MIDDLE));
        Geometry model = add(new Box((float) size.x() / 2, (float) size.y() / 2, (float) size.z() / 2), color);
        afloat.put(Objects.requireNonNull(sea).water.inWorld().add(body, x, z).body(), model);
    }

    private Geometry add(Mesh mesh, ColorRGBA color) {
        Material paint = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        paint.setBoolean("UseMaterialColors", true);
        paint.setColor("Diffuse", color);
        paint.setColor("Ambient", color);
        Geometry model = new Geometry("model", mesh, paint);
        rootNode.attachChild(model);
        return model;
    }

    private void hold(String key, boolean down) {
        if (down) {
            held.add(key);
        } else {
            held.remove(key);
        }
    }

    private int axis(String less, String more) {
        return (held.contains(more) ? 1 : 0) - (held.contains(less) ? 1 : 0);
    }
}

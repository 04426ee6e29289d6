package example;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Vector3;
import dev.ripplewing.FloatingBody;
import dev.ripplewing.GlWater;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.Body;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;

/** All of this game's water. */
final class Sea implements AutoCloseable {
    final GlWater water;
    private final Mesh surface = Shapes.seaMesh();
    private final ShaderProgram shader = new ShaderProgram(source("sea.vert"), source("sea.frag"));
    private double seconds;

    Sea(Heights depths, double side) {
        Scene scene = Scene.defaults()
                .with("water.size=[48,48]")
                .with("water.grid=[256,256]")
                .with("water.edges=absorb")
                .with("water.viscosity=2e-4")
                .with("tick_rate=30")
                .with("wind.speed=6")
                .with("wind.fetch=1200");
        water = GlWater.open(scene);
        water.inWorld().setBed(depths, new Vec2(-side / 2, -side / 2), new Vec2(side / 2, side / 2));
        if (!shader.isCompiled()) {
            throw new IllegalStateException(shader.getLog());
        }
    }

    FloatingBody launch(Body.Shape shape, double density, double x, double z) {
        Body body = new Body("", shape, density, Body.Start.afloat(new Vec2(0.5, 0.5)));
        return water.inWorld().add(body, x, z).body();
    }

    void update(double elapsed, Vector3 boat) {
        seconds += elapsed;
        water.inWorld().follow(boat.x, boat.z);
        water.advanceTo(seconds);
    }

    /** After all that is opaque. */
    void draw(Camera camera, Vector3 towardSun) {
        shader.bind();
        water.bind(shader.getHandle(), 4);
        shader.setUniformMatrix("clipFromWorld", camera.combined);
        shader.setUniformf("eye", camera.position);
        shader.setUniformf("towardSun", towardSun);
        Gdx.gl.glEnable(GL20.GL_DEPTH_TEST);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        surface.render(shader, GL20.GL_TRIANGLES);
    }

    @Override
    public void close() {
        water.close();
        shader.dispose();
        surface.dispose();
    }

    private static String source(String name) {
        return "#version 120\n" + GlWater.glsl() + Gdx.files.classpath(name).readString();
    }
}

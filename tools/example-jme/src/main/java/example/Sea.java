package example;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Sphere;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.ripplewing.GlWater;
import dev.ripplewing.scene.Scene;
import org.joml.Vector4fc;

/** All of this game's water. */
final class Sea {
    final GlWater water = GlWater.open(Scene.defaults()
            .with("water.size=[48,48]")
            .with("water.grid=[256,256]")
            .with("water.depth=6")
            .with("water.edges=absorb")
            .with("tick_rate=30")
            .with("wind.speed=6"));

    /** The vertex stage spreads a sphere's rings over the water, closest together in the middle. */
    final Geometry surface = new Geometry("sea", new Sphere(128, 160, 1, true, false));

    private double seconds;

    Sea(AssetManager assets) {
        surface.setMaterial(new Material(assets, "Sea.j3md"));
        surface.setQueueBucket(RenderQueue.Bucket.Transparent);
        surface.setCullHint(Spatial.CullHint.Never);
        borrow("Heights", GlWater.Texture.HEIGHTS);
        borrow("Foam", GlWater.Texture.FOAM);
        borrow("FarHeights", GlWater.Texture.FAR_HEIGHTS);
    }

    void update(float elapsed, Vector3f boat) {
        seconds += elapsed;
        water.inWorld().follow(boat.x, boat.z);
        water.advanceTo(seconds);
        set("Grid", water.grid());
        set("Weather", water.weather());
    }

    /** An image that has a name and needs no update is bound as it is. */
    private void borrow(String parameter, GlWater.Texture which) {
        Texture2D texture = new Texture2D(1, 1, Image.Format.RGBA16F);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        texture.getImage().setId(water.texture(which));
        texture.getImage().setMipmapsGenerated(true);
        texture.getImage().clearUpdateNeeded();
        surface.getMaterial().setTexture(parameter, texture);
    }

    private void set(String parameter, Vector4fc value) {
        surface.getMaterial().setVector4(parameter, new Vector4f(value.x(), value.y(), value.z(), value.w()));
    }
}

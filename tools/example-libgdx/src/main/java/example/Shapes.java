package example;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.utils.MeshBuilder;
import com.badlogic.gdx.graphics.g3d.utils.MeshPartBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.shapebuilders.BoxShapeBuilder;
import com.badlogic.gdx.math.Vector3;
import dev.ripplewing.media.Heights;
import java.util.function.BiFunction;

/** The game's islands and models. */
final class Shapes {
    /** Metres: the islands lie within a square of this side. */
    static final float SIDE = 160;

    /** x, z and radius. */
    private static final float[][] ISLANDS = {{26, -15, 10}, {44, 14, 8}, {-12, 22, 12}, {-30, -26, 14}, {8, -44, 9}};

    private static final long LIT = Usage.Position | Usage.Normal;

    private Shapes() {}

    static Heights depths() {
        int samples = 320;
        float[] metres = new float[samples * samples];
        for (int i = 0; i < metres.length; i++) {
            int row = i / samples;
            metres[i] = -height(SIDE * ((i % samples + 0.5f) / samples - 0.5f), SIDE * ((row + 0.5f) / samples - 0.5f));
        }
        return new Heights(samples, samples, metres);
    }

    static Model islands() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        grid(builder.part("land", GL20.GL_TRIANGLES, LIT | Usage.ColorPacked, new Material()), 120, (u, v) -> {
            float x = SIDE / 2 * u;
            float z = SIDE / 2 * v;
            float y = height(x, z);
            Color color = new Color(0.85f, 0.76f, 0.55f, 1)
                    .lerp(y > 0 ? Color.OLIVE : Color.NAVY, Math.min(1, Math.max(y - 0.5f, -y / 8)));
            var normal = new Vector3(
                    height(x - 0.5f, z) - height(x + 0.5f, z), 1, height(x, z - 0.5f) - height(x, z + 0.5f));
            return new MeshPartBuilder.VertexInfo()
                    .setPos(x, y, z)
                    .setNor(normal.nor())
                    .setCol(color);
        });
        return builder.end();
    }

    /** Fine near the middle, and reaching the horizon. */
    static Mesh seaMesh() {
        MeshBuilder builder = new MeshBuilder();
        builder.begin(Usage.Position, GL20.GL_TRIANGLES);
        grid(builder, 160, (u, v) -> {
            float stretch = 30 * (float) Math.exp(4 * Math.pow(Math.max(Math.abs(u), Math.abs(v)), 10));
            return new MeshPartBuilder.VertexInfo().setPos(u * stretch, 0, v * stretch);
        });
        return builder.end();
    }

    static Model crate() {
        return new ModelBuilder().createBox(1, 0.55f, 0.8f, new Material(ColorAttribute.createDiffuse(Color.TAN)), LIT);
    }

    static Model boat() {
        ModelBuilder builder = new ModelBuilder();
        builder.begin();
        MeshPartBuilder hull = builder.part(
                "hull", GL20.GL_TRIANGLES, LIT, new Material(ColorAttribute.createDiffuse(Color.FIREBRICK)));
        BoxShapeBuilder.build(hull, -0.45f, 0, 0, 2, 0.7f, 1.3f);
        BoxShapeBuilder.build(
                hull,
                at(0.55f, -0.35f, -0.65f),
                at(0.55f, 0.35f, -0.65f),
                at(1.5f, -0.3f, -0.02f),
                at(1.9f, 0.45f, -0.02f),
                at(0.55f, -0.35f, 0.65f),
                at(0.55f, 0.35f, 0.65f),
                at(1.5f, -0.3f, 0.02f),
                at(1.9f, 0.45f, 0.02f));
        BoxShapeBuilder.build(
                builder.part("cabin", GL20.GL_TRIANGLES, LIT, new Material(ColorAttribute.createDiffuse(Color.WHITE))),
                -0.2f,
                0.65f,
                0,
                1,
                0.6f,
                0.9f);
        return builder.end();
    }

    private static Vector3 at(float x, float y, float z) {
        return new Vector3(x, y, z);
    }

    private static float height(float x, float z) {
        double height = -6;
        for (float[] island : ISLANDS) {
            double inland =
                    island[2] - Math.hypot(x - island[0], z - island[1]) + Math.sin(0.4 * x) * Math.cos(0.3 * z);
            height = Math.max(height, inland > 0 ? 3 * Math.tanh(inland / 8) : 6 * Math.tanh(inland / 14));
        }
        return (float) height;
    }

    /** {@code vertex} takes two numbers from -1 to 1. */
    private static void grid(
            MeshPartBuilder mesh, int quads, BiFunction<Float, Float, MeshPartBuilder.VertexInfo> vertex) {
        for (int row = 0; row <= quads; row++) {
            for (int column = 0; column <= quads; column++) {
                int last = mesh.vertex(vertex.apply(2f * column / quads - 1, 2f * row / quads - 1));
                if (row > 0 && column > 0) {
                    mesh.rect((short) (last - quads - 2), (short) (last - 1), (short) last, (short) (last - quads - 1));
                }
            }
        }
    }
}

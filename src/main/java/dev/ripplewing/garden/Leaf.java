package dev.ripplewing.garden;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One ribbon of garden/leaf.glsl, which explains each member. */
record Leaf(
        Vector3fc root,
        float span,
        float azimuth,
        float lean,
        float curl,
        float breadth,
        int rootColor,
        int tipColor,
        float waist,
        float sway,
        Vec2 anchor,
        float roll,
        float cup)
        implements Block {
    static final int BYTES = 64;
    private static final Leaf NONE = new Leaf(new Vector3f(), 0, 0, 0, 0, 0, 0, 0, 1, 0, new Vec2(0, 0), 0, 0);

    /** Adds leaves of no size, until they fill whole instances. */
    static void fillInstances(List<Leaf> leaves, int perInstance) {
        while (leaves.size() % perInstance != 0) {
            leaves.add(NONE);
        }
    }

    /** The point of its midrib at a share of its length, with no wind. */
    Vector3f at(double share) {
        double chord = lean + 0.5 * curl * share;
        double out = span * share * Math.sin(chord);
        return new Vector3f()
                .set(out * Math.cos(azimuth), span * share * Math.cos(chord), out * Math.sin(azimuth))
                .add(root);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        out.putFloat(root.x()).putFloat(root.y()).putFloat(root.z()).putFloat(span);
        out.putFloat(azimuth).putFloat(lean).putFloat(curl).putFloat(breadth);
        out.putInt(rootColor).putInt(tipColor).putFloat(waist).putFloat(sway);
        Std140.put(out, anchor).putFloat(roll).putFloat(cup);
    }
}

package dev.ripplewing.media;

import static org.lwjgl.stb.STBImageResize.STBIR_1CHANNEL;
import static org.lwjgl.stb.STBImageResize.STBIR_EDGE_CLAMP;
import static org.lwjgl.stb.STBImageResize.STBIR_EDGE_WRAP;
import static org.lwjgl.stb.STBImageResize.STBIR_FILTER_DEFAULT;
import static org.lwjgl.stb.STBImageResize.STBIR_TYPE_FLOAT;
import static org.lwjgl.stb.STBImageResize.nstbir_resize;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import java.nio.Buffer;
import java.nio.FloatBuffer;

/** Makes textures for other engines from a height field. */
public final class HeightMaps {
    /** Which way a normal leans when its green is high. */
    public enum Green {
        /** To the top of the image: OpenGL's convention, which Unity, Godot and Blender follow. */
        UP,
        /** To its foot: DirectX's, which Unreal follows. */
        DOWN
    }

    private HeightMaps() {}

    /** Filtered, so that waves too short for the new size fade instead of aliasing. */
    public static Heights resized(Heights heights, Size size) {
        return resized(heights, size, false);
    }

    /** With {@code wraps}, a field that tiles still does. */
    public static Heights resized(Heights heights, Size size, boolean wraps) {
        if (size.equals(new Size(heights.width(), heights.height()))) {
            return heights;
        }
        float[] metres = new float[Math.toIntExact(size.area())];
        FloatBuffer from = memAllocFloat(heights.metres().length).put(0, heights.metres());
        FloatBuffer to = memAllocFloat(metres.length);
        try {
            // The checked form of this call demands room for four channels.
            nstbir_resize(
                    memAddress(from),
                    heights.width(),
                    heights.height(),
                    0,
                    memAddress(to),
                    size.width(),
                    size.height(),
                    0,
                    STBIR_1CHANNEL,
                    STBIR_TYPE_FLOAT,
                    wraps ? STBIR_EDGE_WRAP : STBIR_EDGE_CLAMP,
                    STBIR_FILTER_DEFAULT);
            to.get(0, metres);
        } catch (NoSuchMethodError olderLwjgl) {
            throw new UnsupportedOperationException("resizing heights needs LWJGL 3.3.6 or later", olderLwjgl);
        } finally {
            memFree((Buffer) from);
            memFree((Buffer) to);
        }
        return new Heights(size.width(), size.height(), metres);
    }

    /**
     * A tangent-space normal map, from central differences; one-sided at the edges.
     *
     * @param pond metres across and down
     * @param strength multiplies the slopes
     */
    public static Pixels normals(Heights heights, Vec2 pond, double strength, Green green) {
        return normals(heights, pond, strength, green, false);
    }

    /** With {@code wraps}, the differences at an edge reach round to the opposite one. */
    public static Pixels normals(Heights heights, Vec2 pond, double strength, Green green, boolean wraps) {
        int width = heights.width();
        int height = heights.height();
        double across = strength * width / pond.x();
        double down = strength * height / pond.y() * (green == Green.UP ? -1 : 1);
        byte[] rgba = new byte[4 * width * height];
        for (int y = 0; y < height; y++) {
            int above = wraps ? y - 1 : Math.max(y - 1, 0);
            int below = wraps ? y + 1 : Math.min(y + 1, height - 1);
            for (int x = 0; x < width; x++) {
                int left = wraps ? x - 1 : Math.max(x - 1, 0);
                int right = wraps ? x + 1 : Math.min(x + 1, width - 1);
                double leanX = across
                        * (heights.get(Math.floorMod(left, width), y) - heights.get(right % width, y))
                        / Math.max(1, right - left);
                double leanY = down
                        * (heights.get(x, Math.floorMod(above, height)) - heights.get(x, below % height))
                        / Math.max(1, below - above);
                double length = Math.sqrt(leanX * leanX + leanY * leanY + 1);
                int at = 4 * (y * width + x);
                rgba[at] = encode(leanX / length);
                rgba[at + 1] = encode(leanY / length);
                rgba[at + 2] = encode(1 / length);
                rgba[at + 3] = encode(1);
            }
        }
        return new Pixels(width, height, rgba);
    }

    /** Zero lies between two levels. The nudge keeps all but still water at 128, and not flickering to 127. */
    private static byte encode(double component) {
        return (byte) Math.round(127.5 * (component + 1) + 0.05);
    }
}

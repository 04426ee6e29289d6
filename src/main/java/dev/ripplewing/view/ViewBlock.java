package dev.ripplewing.view;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The uniform block of include/view.glsl. */
public record ViewBlock(
        Matrix4fc clipFromWorld,
        Matrix4fc worldFromClip,
        Vector3fc eye,
        Vector3fc towardSun,
        Vector3fc sunlight,
        Vector3fc skylight,
        Matrix4fc lamps,
        Vector4fc lampLight,
        Vec2 pondMetres,
        Vec2 framePixels,
        float brightness,
        int encodes)
        implements Block {
    // The light of a clear day, for the scenes that have no sky.
    public static final Vector3fc PLAIN_SUNLIGHT = new Vector3f(1.75f, 1.56f, 1.24f);
    public static final Vector3fc PLAIN_SKYLIGHT = new Vector3f(0.26f, 0.33f, 0.42f);
    public static final Matrix4fc NO_LAMPS = new Matrix4f();
    public static final Vector4fc NO_LAMP_LIGHT = new Vector4f(0);

    /** For a target of our own, which holds linear light. */
    public ViewBlock(
            Matrix4fc clipFromWorld,
            Matrix4fc worldFromClip,
            Vector3fc eye,
            Vector3fc towardSun,
            Vec2 pondMetres,
            Vec2 framePixels) {
        this(
                clipFromWorld,
                worldFromClip,
                eye,
                towardSun,
                PLAIN_SUNLIGHT,
                PLAIN_SKYLIGHT,
                NO_LAMPS,
                NO_LAMP_LIGHT,
                pondMetres,
                framePixels,
                1,
                0);
    }

    public ViewBlock litBy(Vector3fc sun, Vector3fc sky) {
        return new ViewBlock(
                clipFromWorld,
                worldFromClip,
                eye,
                towardSun,
                sun,
                sky,
                lamps,
                lampLight,
                pondMetres,
                framePixels,
                brightness,
                encodes);
    }

    public ViewBlock withLamps(Matrix4fc spheres, Vector4fc light) {
        return new ViewBlock(
                clipFromWorld,
                worldFromClip,
                eye,
                towardSun,
                sunlight,
                skylight,
                spheres,
                light,
                pondMetres,
                framePixels,
                brightness,
                encodes);
    }

    public boolean hasLamps() {
        return lampLight.w() > 0;
    }

    public Vector3f lightOnLevelGround() {
        return sunlight.mul(towardSun.y(), new Vector3f()).add(skylight);
    }

    /** As {@link #fromSun}, with the sun straight overhead. */
    public ViewBlock fromAbove(Vec2 metres, Image image) {
        return new ViewBlock(clipFromWorld, worldFromClip, eye, new Vector3f(0, 1, 0), pondMetres, framePixels)
                .fromSun(metres, image);
    }

    /** With all that it shows moved right and down by so many pixels. */
    public ViewBlock shifted(Vec2 pixels) {
        Vec2 shift = pixels.over(framePixels).times(2);
        return seenThrough(
                clipFromWorld.translateLocal((float) shift.x(), (float) shift.y(), 0, new Matrix4f()),
                eye,
                framePixels);
    }

    /** This camera's reflection in still water, drawing into {@code image}. */
    public ViewBlock mirrored(Image image) {
        return seenThrough(clipFromWorld.scale(1, -1, 1, new Matrix4f()), eye.mul(1, -1, 1, new Vector3f()), image);
    }

    /** Along the sun's rays, onto a rectangle of the water's plane that is centred on the pond. */
    public ViewBlock fromSun(Vec2 metres, Image image) {
        float reach = (float) Math.max(metres.x(), metres.y());
        Matrix4f ontoPlane = new Matrix4f().m10(-towardSun.x() / towardSun.y()).m12(-towardSun.z() / towardSun.y());
        Matrix4f clipFromPlane = new Matrix4f()
                .zero()
                .m00((float) (2 / metres.x()))
                .m21((float) (2 / metres.y()))
                .m12(-0.5f / reach)
                .m32(0.9f)
                .m33(1);
        return seenThrough(clipFromPlane.mul(ontoPlane), towardSun.mul(10 * reach, new Vector3f()), image);
    }

    private ViewBlock seenThrough(Matrix4f clip, Vector3fc from, Image image) {
        return seenThrough(clip, from, new Vec2(image.width(), image.height()));
    }

    private ViewBlock seenThrough(Matrix4f clip, Vector3fc from, Vec2 pixels) {
        return new ViewBlock(
                clip,
                clip.invert(new Matrix4f()),
                from,
                towardSun,
                sunlight,
                skylight,
                lamps,
                lampLight,
                pondMetres,
                pixels,
                1,
                0);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Std140.put(out, clipFromWorld);
        Std140.put(out, worldFromClip);
        Std140.put(out, eye);
        Std140.put(out, towardSun);
        Std140.put(out, sunlight);
        Std140.put(out, skylight);
        Std140.put(out, lamps);
        Std140.put(out, lampLight);
        Std140.put(out, pondMetres);
        Std140.put(out, framePixels).putFloat(brightness).putInt(encodes);
    }
}

package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.opengl.TextureStream;
import dev.ripplewing.ripple.SeaSurface;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.scene.Wind;
import dev.ripplewing.sim.SurfaceMaps;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL30;

/**
 * {@link LiveWater} with textures, for an OpenGL program that runs on LWJGL 3, such as one of libGDX or jMonkeyEngine.
 * Open, advance and close it on the thread of your context, outside any draw. It needs OpenGL 3.0, or 2.1 with float
 * textures and framebuffers.
 *
 * <p>The textures are {@code RGBA16F} with mip levels, and keep their names for as long as the water is open. {@link
 * #glsl} shades a surface from them.
 */
public final class GlWater extends LiveWater {
    /** How the texels get from Vulkan to OpenGL. */
    public enum Transfer {
        /** They stay on the GPU. Both APIs must have one driver that can share memory. */
        SHARED_MEMORY,
        /** Through the CPU's memory, with no wait. */
        READ_BACK
    }

    /** Each is the sampler of that name in {@link #glsl}. */
    public enum Texture {
        /** Red is the height in metres above still water, and green and blue its slopes along x and z. */
        HEIGHTS("rw_heights"),
        /** Unit normals, from -1 to 1. */
        NORMALS("rw_normals"),
        /** Red is the share that foam covers, and green the depth in metres. */
        FOAM("rw_foam"),
        /** As the heights, for the wind's sea over five times the grid. */
        FAR_HEIGHTS("rw_farHeights");

        private final String sampler;

        Texture(String sampler) {
            this.sampler = sampler;
        }
    }

    /** The uniforms of {@link #glsl} that go with a set of textures. */
    private record Uniforms(Vector4fc grid, Vector4fc weather) {}

    private static final List<Texture> TEXTURES = List.of(Texture.values());

    private final int[] textures = new int[TEXTURES.size()];
    private final Transfer transfer;
    private final Cached<TextureStream<Uniforms>> streams;
    private @Nullable TextureStream<Uniforms> stream;
    private Uniforms uniforms;

    private GlWater(Gpu gpu, Scene scene, Transfer preferred) {
        super(gpu, scene);
        if (GL.getCapabilities().glGenerateMipmap == 0) {
            throw new IllegalStateException(
                    "this OpenGL context is too old for the water's textures. It needs OpenGL 3.0");
        }
        transfer = preferred == Transfer.SHARED_MEMORY && TextureStream.canShare(gpu.device())
                ? preferred
                : Transfer.READ_BACK;
        GL30.glGenTextures(textures);
        gpu.owner().onClose(() -> GL30.glDeleteTextures(textures));
        TextureStream.allocate(textures, 1, 1);
        streams = new Cached<>(gpu.owner());
        uniforms = uniformsNow();
    }

    /** On the best device, by shared memory where that can be had. */
    public static GlWater open(Scene scene) {
        return open(scene, null, false, Transfer.SHARED_MEMORY);
    }

    /** As {@link Headless#open(Scene, String, boolean)}. {@link #transfer} says whether it got what was preferred. */
    public static GlWater open(Scene scene, @Nullable String device, boolean validate, Transfer preferred) {
        requireNonNull(scene, "scene");
        return Headless.withGpu(device, validate, gpu -> new GlWater(gpu, scene, preferred));
    }

    /**
     * Functions to put before your own in both stages, for GLSL 1.20 and later: {@code rwHeight} and {@code rwShade}. It is
     * also the resource {@code dev/ripplewing/water.glsl}.
     */
    public static String glsl() {
        try (InputStream in = requireNonNull(GlWater.class.getResourceAsStream("water.glsl"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Transfer transfer() {
        return transfer;
    }

    /** Its OpenGL name. */
    public int texture(Texture which) {
        return textures[TEXTURES.indexOf(which)];
    }

    /** The uniform {@code rw_grid}: the world's x and z at the middle of the textures as they are now, and their size. */
    public synchronized Vector4fc grid() {
        return uniforms.grid();
    }

    /** The uniform {@code rw_weather}: the wind along x and z, the seconds within a minute, and {@code water.level}. */
    public synchronized Vector4fc weather() {
        return uniforms.weather();
    }

    /** Binds the textures to four units from {@code firstUnit} on, and sets the uniforms of the program in use. */
    public void bind(int program, int firstUnit) {
        guarded(() -> {
            int active = GL30.glGetInteger(GL30.GL_ACTIVE_TEXTURE);
            for (int i = 0; i < textures.length; i++) {
                GL30.glActiveTexture(GL30.GL_TEXTURE0 + firstUnit + i);
                GL30.glBindTexture(GL30.GL_TEXTURE_2D, textures[i]);
                GL30.glUniform1i(GL30.glGetUniformLocation(program, TEXTURES.get(i).sampler), firstUnit + i);
            }
            GL30.glActiveTexture(active);
            set(program, "rw_grid", uniforms.grid());
            set(program, "rw_weather", uniforms.weather());
        });
    }

    @Override
    void collect() {
        Uniforms newer = stream == null ? null : stream.receive();
        if (newer != null) {
            uniforms = newer;
        }
    }

    @Override
    void publish(Commands cmd) {
        SurfaceMaps maps = world.ripples().maps();
        SeaSurface.Maps near = maps.near(cmd);
        Image.Spec spec = near.surface().spec();
        stream = streams.get(
                cmd,
                spec,
                owner -> new TextureStream<>(owner, cmd.device(), textures, spec, transfer == Transfer.SHARED_MEMORY));
        stream.send(
                cmd,
                List.of(
                        near.surface(),
                        maps.normals(cmd),
                        near.foam(),
                        maps.far(cmd).surface()),
                uniformsNow());
    }

    private Uniforms uniformsNow() {
        Scene scene = world.scene();
        Vec2 centre = world.window().centre();
        double wind = scene.get(Wind.SPEED);
        double heading = Math.toRadians(scene.get(Wind.DIRECTION));
        return new Uniforms(
                new Vector4f()
                        .set(
                                centre.x(),
                                centre.y(),
                                scene.get(Water.SIZE).x(),
                                scene.get(Water.SIZE).y()),
                new Vector4f()
                        .set(
                                wind * Math.cos(heading),
                                wind * Math.sin(heading),
                                world.time() % 60,
                                scene.get(Water.LEVEL)));
    }

    private static void set(int program, String name, Vector4fc value) {
        GL30.glUniform4f(GL30.glGetUniformLocation(program, name), value.x(), value.y(), value.z(), value.w());
    }
}

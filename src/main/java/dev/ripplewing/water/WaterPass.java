package dev.ripplewing.water;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.Textures;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws realistic water over a frame whose opaque scene is already in its colour and depth. The least that a client
 * does is:
 *
 * <pre>{@code
 * Image surface = water.upsample(cmd, heightsAndSlopes);
 * water.record(cmd, WaterInputs.of(camera, surface, material, environment), frame);
 * }</pre>
 *
 * <p>Each method records its own barriers and its own named pass, so call none inside a rendering or a pass.
 */
public final class WaterPass {
    private final WaterParameters parameters;
    private final SurfaceUpsampler upsampler;
    private final Caustics caustics;
    private final LitBed litBed;
    private final FrameCopy frameCopy;
    private final SurfaceMesh mesh;
    private final Cached<Target> reflections;
    private final Cached<FineWaves> fineWaves;
    private final Cached<Image> pollen;
    private final @Nullable ComputeShading computeShading;

    public WaterPass(Owner owner, Commands cmd, WaterParameters parameters) {
        this(owner, cmd, parameters, cmd.device().facts().drawsSlowly());
    }

    WaterPass(Owner owner, Commands cmd, WaterParameters parameters, boolean shadesInCompute) {
        this.parameters = parameters;
        computeShading = shadesInCompute ? new ComputeShading(owner, cmd.device()) : null;
        Device device = cmd.device();
        upsampler = new SurfaceUpsampler(owner, device, parameters.surfaceSide());
        caustics = new Caustics(owner, cmd, parameters);
        litBed = new LitBed(owner, device);
        frameCopy = new FrameCopy(owner, device);
        mesh = new SurfaceMesh(owner, cmd, parameters);
        reflections = new Cached<>(owner);
        fineWaves = new Cached<>(owner);
        pollen = new Cached<>(owner);
    }

    /** The surface map to draw from, for the water and for whatever floats on it. */
    public Image upsample(Commands cmd, Image surface) {
        return upsampler.record(cmd, surface);
    }

    /**
     * Makes the image for a {@link PlanarReflection}.
     *
     * @param drawScene given the mirrored camera and a target, clears the target and draws what is above y = 0, in
     *     linear light with an alpha of 1
     */
    public Image reflect(
            Commands cmd, ViewBlock camera, boolean reversedDepth, BiConsumer<ViewBlock, Target> drawScene) {
        int divisor = parameters.reflectionDivisor();
        Vec2 frame = camera.framePixels();
        var spec = Image.Spec.of(Format.RGBA16F, 1 + (int) frame.x() / divisor, 1 + (int) frame.y() / divisor)
                .withLevels(parameters.reflectionLevels());
        Target images = reflections.get(
                cmd, spec, owner -> Maps.target(owner, cmd.device(), new Image(owner, cmd.device(), spec)));
        Image color = images.color();
        cmd.pass("reflection", () -> {
            drawScene.accept(camera.mirrored(color), new Target(color, images.depth(), reversedDepth));
            cmd.makeMipmaps(color);
        });
        return color;
    }

    /** Traces the caustics and draws the surface, which tests and writes the frame's depth. */
    public void record(Commands cmd, WaterInputs inputs, Target frame) {
        traceCaustics(cmd, inputs);
        drawSurface(cmd, inputs, frame, () -> {});
    }

    /** The first half of {@link #record}. It needs neither the frame nor the reflection. */
    public void traceCaustics(Commands cmd, WaterInputs inputs) {
        InputBindings bindings = InputBindings.of(cmd, inputs);
        BedMap bed = inputs.bed();
        cmd.pass("caustics", () -> {
            OpenWater open = inputs.open();
            if (open != null) {
                fineWaves(cmd).record(cmd, inputs, open);
            }
            caustics.record(
                    cmd,
                    bindings,
                    open == null ? inputs.surface() : fineWaves(cmd).map());
            if (bed != null && parameters.prelightsBed()) {
                litBed.record(cmd, bindings, bed, caustics.map());
            }
        });
    }

    /**
     * The second half.
     *
     * @param laterDraws run in the same rendering. The sky, and ground that a bed map already shows, are cheapest here,
     *     where the depth test skips what the water covers
     */
    public void drawSurface(Commands cmd, WaterInputs inputs, Target frame, Runnable laterDraws) {
        check(inputs.camera(), frame);
        InputBindings bindings = InputBindings.of(cmd, inputs);
        int features = bindings.features()
                | Feature.REFRACTS_FRAME.bitIf(inputs.refractsFrame())
                | Feature.BED_IS_LIT.bitIf(parameters.prelightsBed())
                | Feature.HAS_REFLECTION.bitIf(inputs.reflection() != null)
                | Feature.HAS_POLLEN.bitIf(inputs.material().pollen() > 0)
                | Feature.PRESHADED.bitIf(computeShading != null)
                | Feature.HAS_FOAM.bitIf(inputs.foam() != null)
                | Feature.FRAME_HOLDS_SRGB.bitIf(!frame.color().format().linear());
        cmd.pass("water", () -> {
            Binding[] all = prepareImages(cmd, inputs, bindings, frame);
            if (computeShading != null) {
                Image shaded = computeShading.record(cmd, features, frame.color(), all);
                cmd.barrier(shaded.as(Use.DRAW_READ));
                all[all.length - 1] = shaded;
            }
            frame.render(cmd, Target.Start.KEEP, () -> {
                mesh.draw(cmd, features, frame.formats(), all);
                laterDraws.run();
            });
        });
    }

    /** The bindings of water/surface.frag, ready to read. The caustics map stands in for an image that is absent. */
    private Binding[] prepareImages(Commands cmd, WaterInputs inputs, InputBindings bindings, Target frame) {
        Image light = caustics.map();
        Image bed = inputs.bed() == null ? light : bedImage(cmd, inputs.bed());
        Image sky = inputs.environment().sky();
        Image reflection =
                inputs.reflection() == null ? light : inputs.reflection().image();
        Image copy = inputs.refractsFrame() ? frameCopy.record(cmd, bindings.view(), frame) : light;
        OpenWater open = inputs.open();
        Image foam = Objects.requireNonNullElse(inputs.foam(), light);
        Image farSurface = open == null ? light : open.surface();
        Image farFoam = open == null ? light : open.foam();
        Image fine = open == null ? light : fineWaves(cmd).map();
        int side = parameters.causticSide();
        Image grains = inputs.material().pollen() > 0
                ? pollen.get(cmd, side, owner -> Textures.paint(owner, cmd, "water/pollen.comp", side, side))
                : light;
        for (Use use : computeShading == null ? List.of(Use.DRAW_READ) : List.of(Use.COMPUTE_READ, Use.DRAW_READ)) {
            bindings.prepare(cmd, use);
            cmd.barrier(
                    bed.as(use),
                    light.as(use),
                    sky.as(use),
                    reflection.as(use),
                    copy.as(use),
                    foam.as(use),
                    farSurface.as(use),
                    farFoam.as(use),
                    fine.as(use),
                    grains.as(use));
        }
        return bindings.and(
                bed.sampled(Filter.GRAZING),
                light.level(0),
                sky.sampled(Filter.TRILINEAR),
                reflection.sampled(Filter.TRILINEAR),
                copy.level(0),
                foam.sampled(Filter.TRILINEAR),
                farSurface.sampled(Filter.GRAZING),
                farFoam.sampled(Filter.TRILINEAR),
                fine.sampled(Filter.TILED),
                grains.sampled(Filter.TILED),
                light);
    }

    private FineWaves fineWaves(Commands cmd) {
        return fineWaves.get(
                cmd,
                cmd.device(),
                owner -> new FineWaves(owner, cmd.device(), parameters.causticSide() > 256 ? 256 : 128));
    }

    private Image bedImage(Commands cmd, BedMap bed) {
        return parameters.prelightsBed() ? litBed.image(cmd, bed) : bed.albedo();
    }

    private static void check(ViewBlock camera, Target frame) {
        if (frame.depth() == null) {
            throw new IllegalArgumentException("the water needs a frame with a depth image");
        }
        var pixels = new Vec2(frame.color().width(), frame.color().height());
        if (!pixels.equals(camera.framePixels())) {
            throw new IllegalArgumentException(
                    "the frame is " + pixels + " pixels, and the camera is for " + camera.framePixels());
        }
    }
}

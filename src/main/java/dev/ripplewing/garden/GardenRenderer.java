package dev.ripplewing.garden;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.view.Maps;
import dev.ripplewing.view.SunShadows;
import dev.ripplewing.view.ViewBlock;
import dev.ripplewing.water.BedMap;
import dev.ripplewing.water.Environment;
import dev.ripplewing.water.PlanarReflection;
import dev.ripplewing.water.WaterInputs;
import dev.ripplewing.water.WaterMaterial;
import dev.ripplewing.water.WaterParameters;
import dev.ripplewing.water.WaterPass;
import java.util.function.Consumer;

/** Draws the garden pond: from the sun, then mirrored in the water, then from the camera. {@link WaterPass} adds the water. */
public final class GardenRenderer {

    /** In garden units, from the water to the stones and plants that it reflects. */
    private static final float REFLECTION_DISTANCE = 0.06f;

    /** Quads of the ground's mesh beyond those over the pond, each way. */
    private static final int GROUND_MARGIN = 24;

    private final Garden layout;
    private final boolean plain;
    private final Props props;
    private final StaticMaps maps;
    private final WaterPass water;
    private final Target movingShadows;
    private final GridMesh ground;
    private final Surroundings surroundings;

    public GardenRenderer(Owner owner, Commands cmd, GardenParameters parameters) {
        Device device = cmd.device();
        GardenDetail detail = GardenDetail.of(parameters.quality());
        layout = parameters.layout();
        plain = detail.plain();
        props = new Props(owner, cmd, layout, parameters.seed(), detail);
        maps = new StaticMaps(owner, cmd, parameters, detail);
        water = new WaterPass(owner, cmd, WaterParameters.of(layout.pond(), parameters.quality()));
        var shadowSpec =
                Maps.spec(Format.RGBA8, GardenBlock.shadowMetres(layout), Math.max(256, 3 * detail.shadowSide() / 8));
        movingShadows = new Target(new Image(owner, device, shadowSpec.withLevels(3)));
        Image.Spec quads = Maps.spec(Format.RGBA16F, layout.pond(), detail.groundMeshSide());
        ground = new GridMesh(owner, cmd, "ground", quads.width() + GROUND_MARGIN, quads.height() + GROUND_MARGIN);
        surroundings = new Surroundings(owner, cmd, parameters.seed(), detail);
    }

    /**
     * Draws the shadows, the caustics and the reflection. What comes back fills the frame's colour and depth, through the
     * inputs' camera or one within a pixel of it. The frame has one sample a pixel, and alpha as view/frame_alpha.glsl has it.
     */
    public Consumer<ViewBlock> prepare(Commands cmd, GardenInputs inputs, Target frame) {
        ViewBlock camera = inputs.camera();
        GardenBlock garden = GardenBlock.of(layout, inputs);
        ViewBlock sun = camera.fromSun(garden.shadowMetres(), movingShadows.color());
        maps.refresh(cmd, garden, sun, props);
        Image surface = water.upsample(cmd, inputs.surface());
        Image around = surroundings.map(cmd, camera, inputs.weather().light());
        var shared = new SharedBindings(
                camera,
                cmd.uniform(camera),
                cmd.uniform(garden),
                surface,
                new SharedBindings.Fixed(maps.sunlit, maps.shadows, maps.wideShadows, maps.overhead, around),
                movingShadows.color());
        Afloat.Poses afloat = props.afloat.poses(cmd, inputs.floating());
        cmd.pass("shadows", () -> drawShadows(cmd, shared.withCamera(cmd, sun).withoutMovingShadows(), afloat, inputs));
        WaterInputs waterInputs = waterInputs(inputs, garden, shared);
        water.traceCaustics(cmd, waterInputs);
        var key = new PipelineKey(Viewpoint.CAMERA, frame.formats(), plain, camera.hasLamps());
        cmd.pass("leaves", () -> props.lightLeaves(cmd, key, shared));
        Image mirrored = water.reflect(
                cmd,
                camera,
                frame.reversedDepth(),
                (view, target) -> drawReflection(cmd, shared.withCamera(cmd, view), afloat, inputs, target));
        var reflection = new PlanarReflection(mirrored, REFLECTION_DISTANCE * garden.unit());
        return shifted -> {
            SharedBindings seen = shared.withView(cmd.uniform(shifted));
            cmd.pass("garden", () -> {
                seen.prepare(cmd, Use.DRAW_READ);
                cmd.barrier(maps.albedo.as(Use.DRAW_READ));
                frame.render(cmd, Target.Start.OVERWRITE, () -> drawProps(cmd, key, seen, afloat));
            });
            water.drawSurface(
                    cmd,
                    waterInputs.withReflection(reflection).withCamera(shifted),
                    frame,
                    () -> drawOverWater(cmd, key, seen, afloat));
        };
    }

    /** Those of plants and stones. {@link #prepare} paints them before it draws the others. */
    public SunShadows rootedShadows() {
        return new SunShadows(maps.shadows, null, GardenBlock.shadowMetres(layout), (float) layout.unit());
    }

    /** The ground maps hold the bed and the stones under water, so the frame need not be copied. */
    private WaterInputs waterInputs(GardenInputs inputs, GardenBlock garden, SharedBindings shared) {
        ViewBlock camera = inputs.camera();
        var material = WaterMaterial.pond(
                        (float) (inputs.murk() / layout.unit()),
                        camera.lightOnLevelGround(),
                        garden.depth(),
                        garden.maxWaveHeight())
                .withPollen((float) inputs.weather().pollen());
        return WaterInputs.of(
                        camera,
                        shared.surface(),
                        material,
                        new Environment(
                                camera.sunlight(),
                                camera.skylight(),
                                shared.fixed().surroundings()))
                .withBed(new BedMap(maps.albedo, maps.sunlit, garden.groundMetres()))
                .withoutFrameRefraction()
                .withShadows(new SunShadows(maps.shadows, movingShadows.color(), garden.shadowMetres(), garden.unit()));
    }

    private void drawShadows(Commands cmd, SharedBindings shared, Afloat.Poses afloat, GardenInputs inputs) {
        shared.prepare(cmd, Use.DRAW_READ);
        var key = PipelineKey.fromSun(movingShadows.formats());
        movingShadows.render(cmd, Target.Start.CLEAR, () -> props.drawBoat(cmd, key, shared, afloat));
        inputs.others().accept(shared.view(), movingShadows);
        cmd.makeMipmaps(movingShadows.color());
    }

    private void drawReflection(
            Commands cmd, SharedBindings shared, Afloat.Poses afloat, GardenInputs inputs, Target target) {
        shared.prepare(cmd, Use.DRAW_READ);
        var key = new PipelineKey(
                Viewpoint.REFLECTION, target.formats(), true, shared.camera().hasLamps());
        target.render(cmd, Target.Start.CLEAR, () -> drawProps(cmd, key, shared, afloat));
        inputs.others().accept(shared.view(), target);
    }

    private void drawProps(Commands cmd, PipelineKey key, SharedBindings shared, Afloat.Poses afloat) {
        props.drawBoat(cmd, key, shared, afloat);
        props.drawRooted(cmd, key, shared, afloat);
    }

    private void drawOverWater(Commands cmd, PipelineKey key, SharedBindings shared, Afloat.Poses afloat) {
        if (!plain) {
            props.afloat.drawMenisci(cmd, key, shared, afloat);
        }
        ground.draw(cmd, key, 1, shared.and(maps.albedo.sampled(Filter.TRILINEAR), props.detailNoise()));
        surroundings.draw(cmd, shared, key.formats());
    }
}

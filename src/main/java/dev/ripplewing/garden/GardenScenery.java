package dev.ripplewing.garden;

import dev.ripplewing.garden.Lattice.Pass;
import dev.ripplewing.garden.Lattice.Viewer;
import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.View;
import dev.ripplewing.view.DrawContext;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ViewBlock;

/** The realistic pond. A frame looks from the sun, then through the mirror of the water, then from the camera. */
public final class GardenScenery implements Scenery {
    private final Detail detail;
    private final Props props;
    private final StaticMaps backdrop;
    private final Caustics caustics;
    private final WaterMaps waterMaps;
    private final Target movingShade;
    private final Image flatWater;
    private final Cached<Target> mirrors;
    private final Lattice water;
    private final Lattice ground;
    private final GraphicsPipeline sky;

    public GardenScenery(Owner owner, Commands cmd, Scene scene, Garden garden, Image shore, Target.Formats formats) {
        Device device = cmd.device();
        GardenBlock measures = GardenBlock.of(scene, 0, null);
        detail = Detail.of(scene.get(View.QUALITY));
        props = new Props(owner, cmd, garden, scene.get(Settings.SEED), detail);
        backdrop = new StaticMaps(owner, cmd, measures, shore, garden.stones().size(), detail);
        caustics = new Caustics(owner, device, garden.pond(), detail);
        waterMaps = new WaterMaps(owner, device, detail);
        var shadeSpec = Maps.spec(Format.RGBA16F, measures.shadeMetres(), detail.shadeSide() / 2);
        movingShade = Maps.target(owner, device, new Image(owner, device, shadeSpec.withLevels(3)));
        flatWater = new Image(owner, device, Image.Spec.of(Format.RGBA16F, 1, 1));
        Transfers.clear(cmd, flatWater);
        mirrors = new Cached<>(owner);
        Image.Spec quads = Maps.spec(Format.RGBA16F, garden.pond(), detail.meshSide());
        water = new Lattice(owner, cmd, "water", quads.width(), quads.height(), detail);
        ground = new Lattice(owner, cmd, "ground", quads.width() + 24, quads.height() + 24, detail);
        sky = new GraphicsPipeline(owner, device, GraphicsPipeline.FULLSCREEN, "garden/sky.frag", Mode.SOLID, formats);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Inputs inputs) {
        Image frame = context.target().color();
        ViewBlock camera = ViewBlock.of(context.scene(), new Size(frame.width(), frame.height()));
        GardenBlock garden = GardenBlock.of(context.scene(), context.time(), inputs.boat());
        ViewBlock sun = camera.fromSun(garden.shadeMetres(), movingShade.color());
        Binding becalmed = cmd.uniform(GardenBlock.of(context.scene(), 0, null));
        backdrop.refresh(
                cmd,
                garden.depth(),
                camera.towardSun(),
                new Lighting(sun, cmd.uniform(sun), becalmed, flatWater, backdrop.sunlit, flatWater, flatWater),
                props);

        Image surface = waterMaps.surface(cmd, inputs.surface());
        Lighting lighting = new Lighting(
                camera,
                context.view(),
                cmd.uniform(garden),
                surface,
                backdrop.sunlit,
                backdrop.shade,
                movingShade.color());
        cmd.pass(
                "shadows",
                () -> castShadows(cmd, context, lighting.seenBy(cmd, sun).withoutMovingShade(), inputs));
        cmd.pass("caustics", () -> caustics.record(cmd, lighting));
        Image bed = waterMaps.bed(cmd, lighting, backdrop.soil, caustics.map());
        Target mirror = mirror(cmd, frame);
        cmd.pass(
                "reflection",
                () -> reflect(cmd, context, mirror, lighting.seenBy(cmd, camera.mirrored(mirror.color())), inputs));
        Pass seen = new Pass(Viewer.CAMERA, context.target().formats());
        cmd.pass("garden", () -> context.target()
                .render(cmd, Target.Start.OVERWRITE, () -> drawProps(cmd, seen, lighting)));
        cmd.pass("water", () -> drawWater(cmd, context.target(), lighting, bed, mirror.color()));
    }

    private void castShadows(Commands cmd, DrawContext context, Lighting lighting, Inputs inputs) {
        lighting.prepare(cmd, Use.DRAW_READ);
        movingShade.render(
                cmd,
                Target.Start.CLEAR,
                () -> props.drawBoat(cmd, new Pass(Viewer.SUN, movingShade.formats()), lighting));
        inputs.flock().accept(context.from(lighting.view(), movingShade));
        cmd.makeMipmaps(movingShade.color());
    }

    private void reflect(Commands cmd, DrawContext context, Target mirror, Lighting lighting, Inputs inputs) {
        lighting.prepare(cmd, Use.DRAW_READ);
        mirror.render(
                cmd, Target.Start.CLEAR, () -> drawProps(cmd, new Pass(Viewer.MIRROR, mirror.formats()), lighting));
        inputs.flock().accept(context.from(lighting.view(), mirror));
        cmd.makeMipmaps(mirror.color());
    }

    private void drawProps(Commands cmd, Pass pass, Lighting lighting) {
        props.drawBoat(cmd, pass, lighting);
        props.drawRooted(cmd, pass, lighting);
    }

    /** Water, ground and sky, in the order that lets the depth test spare the most. */
    private void drawWater(Commands cmd, Target target, Lighting lighting, Image bed, Image mirror) {
        Image light = caustics.map();
        cmd.barrier(
                bed.as(Use.DRAW_READ),
                backdrop.soil.as(Use.DRAW_READ),
                backdrop.sky.as(Use.DRAW_READ),
                light.as(Use.DRAW_READ),
                mirror.as(Use.DRAW_READ));
        Pass pass = new Pass(Viewer.CAMERA, target.formats());
        Binding skyMap = backdrop.sky.sampled(Filter.TRILINEAR);
        target.render(cmd, Target.Start.KEEP, () -> {
            water.draw(
                    cmd,
                    pass,
                    1,
                    lighting.and(
                            bed.sampled(Filter.GRAZING), light.level(0), skyMap, mirror.sampled(Filter.TRILINEAR)));
            ground.draw(cmd, pass, 1, lighting.and(backdrop.soil.sampled(Filter.TRILINEAR), props.mottle()));
            sky.bind(cmd, lighting.view(), skyMap).drawFullscreen(cmd);
        });
    }

    private Target mirror(Commands cmd, Image frame) {
        var spec = Image.Spec.of(
                Format.RGBA16F, 1 + frame.width() / detail.mirrorShrink(), 1 + frame.height() / detail.mirrorShrink());
        return mirrors.get(
                cmd,
                spec,
                owner -> Maps.target(
                        owner, cmd.device(), new Image(owner, cmd.device(), spec.withLevels(detail.fine() ? 2 : 1))));
    }
}

package dev.ripplewing;

import static java.util.Objects.requireNonNull;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.render.WaterRenderer;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.Daylight;
import dev.ripplewing.view.Sky;
import dev.ripplewing.view.ViewBlock;
import dev.ripplewing.water.PlanarReflection;
import dev.ripplewing.water.WaterInputs;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/** Draws the realistic water into a host program's frame. */
final class HostWaterPass {
    /** In lengths of the grid, from the water to what it typically reflects. */
    private static final double REFLECTION_DISTANCE = 0.03;

    private final World world;
    private final WaterRenderer renderer;

    HostWaterPass(Owner owner, World world) {
        this.world = world;
        renderer = new WaterRenderer(owner);
    }

    void draw(Commands cmd, Target target, Matrix4fc viewFromWorld, Matrix4fc clipFromView, WaterLight light) {
        Image depth = requireNonNull(target.depth());
        if (depth.format().stencil()) {
            throw new IllegalArgumentException(
                    "the water reads the depth image, which it cannot do with a stencil. Use D32_SFLOAT");
        }
        ViewBlock camera = camera(target.color(), viewFromWorld, clipFromView, light);
        Image panorama = light.sky == null ? null : HostImages.wrapColor(cmd.device(), light.sky);
        Image mirrored = light.reflection == null ? null : HostImages.wrapColor(cmd.device(), light.reflection);
        Sky sky = renderer.sky(cmd, world.scene());
        WaterInputs inputs = renderer.inputs(
                cmd, world, camera, panorama == null ? sky.map(cmd, daylight(light)) : sky.map(cmd, panorama));
        if (mirrored != null) {
            inputs = inputs.withReflection(new PlanarReflection(
                    mirrored, (float) (REFLECTION_DISTANCE * camera.pondMetres().x())));
        }
        renderer.pass(cmd, world.scene()).record(cmd, inputs, target);
        Stream.of(target.color(), depth, panorama, mirrored)
                .filter(Objects::nonNull)
                .forEach(image -> cmd.barrier(image.as(Use.FOREIGN)));
    }

    /** In double precision, since the large parts of the camera's place and the grid's cancel. */
    private ViewBlock camera(Image color, Matrix4fc viewFromWorld, Matrix4fc clipFromView, WaterLight light) {
        Matrix4f viewFromGrid =
                new Matrix4f(new Matrix4d(requireNonNull(viewFromWorld, "viewFromWorld")).translate(world.origin()));
        Matrix4f gridFromView = FlockPlacement.inverse(viewFromGrid, "viewFromWorld");
        Vector3f eye = gridFromView.getTranslation(new Vector3f());
        Matrix4f gridFromClip = gridFromView.mul(FlockPlacement.inverse(clipFromView, "clipFromView"));
        return new ViewBlock(
                        new Matrix4f(clipFromView).mul(viewFromGrid),
                        gridFromClip,
                        eye,
                        light.towardSun,
                        world.scene().get(Water.SIZE),
                        new Vec2(color.width(), color.height()))
                .litBy(light.sunlight, light.skylight);
    }

    /** A clear sky, as bright as the host's skylight. */
    private static Daylight daylight(WaterLight light) {
        Daylight clear = Daylight.of(light.towardSun, 0);
        return new Daylight(
                light.towardSun,
                light.sunlight,
                light.skylight,
                clear.adaptation() * light.skylight.y() / clear.skylight().y(),
                0);
    }
}

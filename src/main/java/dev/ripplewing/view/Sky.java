package dev.ripplewing.view;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Vec2;
import java.nio.ByteBuffer;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/** The sky as a map, which the water reflects, and as a backdrop. It is painted again when the light changes. */
public final class Sky {
    record SkyLight(Vector4fc towardSun, Vector4fc skylight) implements Block {
        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(Std140.put(out, towardSun), skylight);
        }
    }

    private final Image map;
    private final ComputePipeline paint;
    private final Variants<Target.Formats, GraphicsPipeline> draw;
    private final Variants<Boolean, ComputePipeline> project;
    private @Nullable Daylight painted;

    public Sky(Owner owner, Device device, int side) {
        map = Maps.mipmapped(owner, device, new Vec2(1, 1), side);
        paint = new ComputePipeline(owner, device, "view/sky.comp");
        project = new Variants<>(linear -> new ComputePipeline(owner, device, "view/panorama.comp", linear ? 0 : 1));
        draw = new Variants<>(formats -> new GraphicsPipeline(
                owner, device, GraphicsPipeline.FULLSCREEN, "view/sky.frag", GraphicsPipeline.Mode.SOLID, formats));
    }

    /** Laid out as view/sky_map.glsl has it, and ready for draws to read. */
    public Image map(Commands cmd, Daylight light) {
        if (!light.equals(painted)) {
            painted = light;
            paint.push(
                    cmd,
                    new SkyLight(
                            new Vector4f(light.towardSun(), light.adaptation()),
                            new Vector4f(light.skylight(), light.overcast())));
            Maps.fill(cmd, paint, map, map);
        }
        cmd.barrier(map.as(Use.DRAW_READ));
        return map;
    }

    /** The same from an equirectangular picture. */
    public Image map(Commands cmd, Image panorama) {
        painted = null;
        cmd.barrier(panorama.as(Use.COMPUTE_READ));
        Maps.fill(cmd, project.get(panorama.format().linear()), map, panorama.level(0), map);
        cmd.barrier(map.as(Use.DRAW_READ));
        return map;
    }

    /** Inside a rendering: fills what nothing else has been drawn over. */
    public void draw(Commands cmd, Binding view, Target.Formats formats) {
        draw.get(formats).bind(cmd, view, map.sampled(Filter.TRILINEAR)).drawFullscreen(cmd);
    }
}

package dev.ripplewing.garden;

import dev.ripplewing.gpu.Binding;
import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.Std140;
import dev.ripplewing.view.Textures;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The boat and the lily pads, and the meniscus round each. */
final class Afloat {
    /** The struct of garden/pad.glsl. */
    record Pad(Vec2 centre, float radius, float seed) implements Block {
        static Pad of(Garden.Disc disc) {
            return new Pad(new Vec2(disc.x(), disc.z()), (float) disc.radius(), (float) disc.seed());
        }

        @Override
        public void writeTo(ByteBuffer out) {
            Std140.put(out, centre).putFloat(radius).putFloat(seed);
        }
    }

    /** The bindings of garden/floating.glsl. */
    record Poses(Buffer poses, Binding indices) {}

    private static final int BOAT_TRIANGLES = 16;

    private final GridMesh boat;
    private final GridMesh boatMeniscus;
    private final GridMesh pad;
    private final GridMesh padMeniscus;
    private final Buffer pads;
    private final int padCount;
    private final Image padAtlas;

    Afloat(Owner owner, Commands cmd, Garden garden, GardenDetail detail) {
        int round = 5 * detail.stoneSegments() / 4;
        boat = new GridMesh(owner, cmd, "boat", round / 7, round / 7, BOAT_TRIANGLES);
        boatMeniscus = new GridMesh(owner, cmd, "boat_meniscus", "meniscus", Mode.TRANSLUCENT, 64, 1, 1);
        pad = new GridMesh(owner, cmd, "pad", round, Math.max(2, round / 12));
        padMeniscus = new GridMesh(owner, cmd, "pad_meniscus", "meniscus", Mode.TRANSLUCENT, round, 1, 1);
        pads = Props.upload(owner, cmd, garden.pads().stream().map(Pad::of).toList(), 16);
        padCount = garden.pads().size();
        padAtlas =
                Textures.paint(owner, cmd, "garden/pad_atlas.comp", 2 * detail.textureSide(), 2 * detail.textureSide());
    }

    /** Call it outside any rendering. With null, the boat and the pads stay where the garden has them. */
    Poses poses(Commands cmd, @Nullable FloatingProps floating) {
        FloatingProps props = floating == null ? FloatingProps.none(pads, padCount) : floating;
        cmd.barrier(props.poses().as(Use.DRAW_READ));
        return new Poses(props.poses(), props.indices(cmd));
    }

    /** Inside a rendering. */
    void drawBoat(Commands cmd, PipelineKey key, SharedBindings shared, Poses at, Binding detailNoise) {
        boat.draw(cmd, key, 1, shared.and(at.poses(), at.indices(), detailNoise));
    }

    /** Inside a rendering. */
    void drawPads(Commands cmd, PipelineKey key, SharedBindings shared, Poses at) {
        pad.draw(cmd, key, padCount, shared.and(at.poses(), at.indices(), pads, padAtlas.sampled(Filter.GRAZING)));
    }

    /** Inside a rendering, over the water. */
    void drawMenisci(Commands cmd, PipelineKey key, SharedBindings shared, Poses at) {
        boatMeniscus.draw(cmd, key, 1, shared.and(at.poses(), at.indices()));
        padMeniscus.draw(cmd, key, padCount, shared.and(at.poses(), at.indices(), pads));
    }
}

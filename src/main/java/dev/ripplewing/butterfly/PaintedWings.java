package dev.ripplewing.butterfly;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Filter;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.GraphicsPipeline;
import dev.ripplewing.gpu.GraphicsPipeline.Mode;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Indices;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.view.DrawContext;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Draws a flock as the user's picture of a butterfly, folded down its middle. It flies as the scene's mesh would. */
final class PaintedWings implements Wings {
    private static final int MAX_SIDE = 2048;

    private final boolean detailed;
    private final Image painting;
    private final Indices sheet;
    private final GraphicsPipeline pipeline;

    PaintedWings(Owner owner, Commands cmd, Scene scene, Target.Formats formats) {
        detailed = scene.get(Butterflies.MESH) == Butterflies.Mesh.DETAILED;
        painting = load(owner, cmd, scene.get(Butterflies.TEXTURE).orElseThrow());
        int strips = detailed ? 3 : 1; // a detailed wing bends
        sheet = new Indices(owner, cmd, sheet(strips));
        boolean multisampled = formats.samples() > 1;
        pipeline = new GraphicsPipeline(
                owner,
                cmd.device(),
                detailed ? "butterfly/painted_flier.vert" : "butterfly/painted_particle.vert",
                "butterfly/painted.frag",
                multisampled ? Mode.CUTOUT : Mode.SOLID,
                formats,
                multisampled ? 1 : 0,
                strips);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Flock flock, Target.Start start) {
        Block moment = detailed ? DetailedWings.Moment.of(context) : ClassicWings.Flap.of(context);
        cmd.barrier(flock.state().as(Use.DRAW_READ), painting.as(Use.DRAW_READ));
        context.target().render(cmd, start, () -> pipeline.bind(
                        cmd, context.view(), flock.state(), painting.sampled(Filter.GRAZING))
                .push(cmd, moment)
                .draw(cmd, sheet, flock.count()));
    }

    /** An index is the vertex itself, as butterfly/sheet.glsl unpacks it. */
    private static int[] sheet(int strips) {
        return IntStream.range(0, 2 * strips)
                .map(quad -> 4 * (quad / 2) + 2 * (quad % 2))
                .flatMap(corner -> IntStream.of(0, 1, 4, 4, 1, 5).map(offset -> corner + offset))
                .toArray();
    }

    /** Colours are multiplied by alpha, or what an editor left in the clear pixels would seep in as a fringe. */
    private static Image load(Owner owner, Commands cmd, Path file) {
        Pixels pixels = ImageFiles.read(file, MAX_SIDE);
        Image image = new Image(
                owner,
                cmd.device(),
                Image.Spec.of(Format.RGBA8, pixels.width(), pixels.height()).mipmapped());
        Transfers.upload(cmd, image, bytes -> premultiply(pixels.rgba(), bytes));
        return image;
    }

    private static void premultiply(byte[] rgba, ByteBuffer out) {
        for (int i = 0; i < rgba.length; i++) {
            int alpha = i % 4 == 3 ? 255 : Byte.toUnsignedInt(rgba[i | 3]);
            out.put((byte) ((Byte.toUnsignedInt(rgba[i]) * alpha + 127) / 255));
        }
    }
}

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
import dev.ripplewing.view.DrawContext;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Draws a flock as the user's picture of a butterfly, folded down its middle. It flaps as its kind's own mesh would. */
final class TexturedWings implements Wings {
    private static final int MAX_SIDE = 2048;

    private final boolean detailed;
    private final Image wingTexture;
    private final Indices mesh;
    private final GraphicsPipeline pipeline;

    TexturedWings(Owner owner, Commands cmd, Flock.Kind kind, Path texture, Target.Formats formats) {
        detailed = kind == Flock.Kind.DETAILED;
        wingTexture = load(owner, cmd, texture);
        int strips = detailed ? 3 : 1; // a detailed wing bends
        mesh = new Indices(owner, cmd, mesh(strips));
        boolean multisampled = formats.samples() > 1;
        pipeline = new GraphicsPipeline(
                owner,
                cmd.device(),
                detailed ? "butterfly/textured_detailed.vert" : "butterfly/textured_classic.vert",
                "butterfly/textured.frag",
                multisampled ? Mode.CUTOUT : Mode.SOLID,
                formats,
                multisampled ? 1 : 0,
                strips);
    }

    @Override
    public void draw(Commands cmd, DrawContext context, Flock flock, FlockParameters parameters, Target.Start start) {
        Block animation =
                detailed ? DetailedWings.Animation.of(context, parameters) : ClassicWings.Flap.of(context, parameters);
        cmd.barrier(flock.state().as(Use.DRAW_READ), wingTexture.as(Use.DRAW_READ));
        context.target().render(cmd, start, () -> pipeline.bind(
                        cmd, context.view(), flock.state(), wingTexture.sampled(Filter.GRAZING))
                .push(cmd, animation)
                .draw(cmd, mesh, flock.count()));
    }

    /** An index is the vertex itself, as butterfly/textured_mesh.glsl unpacks it. */
    private static int[] mesh(int strips) {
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

package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import java.nio.file.Path;

/** Mipmapped images that are made once, left ready for draws to read. */
public final class Textures {
    private Textures() {}

    /** The texels stay sRGB-encoded, for the shader to decode. */
    public static Image load(Owner owner, Commands cmd, Path file) {
        return of(
                owner, cmd, ImageFiles.read(file, cmd.device().facts().limits().imageSide()));
    }

    public static Image of(Owner owner, Commands cmd, Pixels pixels) {
        Image image = new Image(
                owner,
                cmd.device(),
                Image.Spec.of(Format.RGBA8, pixels.width(), pixels.height()).mipmapped());
        Transfers.upload(cmd, image, bytes -> bytes.put(pixels.rgba()));
        cmd.barrier(image.as(Use.DRAW_READ));
        return image;
    }

    /** Runs a compute shader whose one binding is the image to fill. */
    public static Image paint(Owner owner, Commands cmd, String shader, int width, int height) {
        Image image = new Image(
                owner,
                cmd.device(),
                Image.Spec.of(Format.RGBA16F, width, height).mipmapped());
        cmd.barrier(image.as(Use.COMPUTE_WRITE));
        new ComputePipeline(owner, cmd.device(), shader).bind(cmd, image).dispatch(cmd, width, height);
        cmd.makeMipmaps(image);
        cmd.barrier(image.as(Use.DRAW_READ));
        return image;
    }
}

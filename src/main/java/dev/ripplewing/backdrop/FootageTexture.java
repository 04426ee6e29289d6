package dev.ripplewing.backdrop;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.media.Footage;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Ticks;
import dev.ripplewing.view.Maps;
import java.nio.file.Path;
import java.util.Optional;

/** The frame of some footage that belongs to a time, as an image of sRGB times alpha. The last frame stays. */
final class FootageTexture {
    private final Path file;
    private final Footage footage;
    private final Cached<Image> straight;
    private final Cached<Image> premultiplied;
    private final ComputePipeline premultiply;
    private Image image;
    private long shown;
    private long frames = Long.MAX_VALUE;

    FootageTexture(Owner owner, Commands cmd, Path file, double sequenceFps) {
        this.file = file;
        footage = Footage.open(file, sequenceFps, cmd.device().facts().limits().imageSide());
        owner.onClose(footage::close);
        straight = new Cached<>(owner);
        premultiplied = new Cached<>(owner);
        premultiply = new ComputePipeline(owner, cmd.device(), "backdrop/premultiply.comp");
        image = upload(cmd, footage.frame(0).orElseThrow());
    }

    Image at(Commands cmd, double seconds) {
        long wanted = Math.min(Ticks.at(seconds, footage.fps()), frames - 1);
        Pixels latest = null;
        // Frame by frame, as only the lack of a frame tells where a video ends.
        for (long number = wanted < shown ? wanted : shown + 1; number <= wanted && number < frames; number++) {
            Optional<Pixels> frame = footage.frame(number);
            if (frame.isPresent()) {
                latest = frame.get();
                shown = number;
            } else {
                frames = number;
                System.getLogger("ripplewing")
                        .log(
                                System.Logger.Level.WARNING,
                                file.getFileName() + " ends after " + frames + " frames. Its last one stays");
            }
        }
        image = latest == null ? image : upload(cmd, latest);
        cmd.barrier(image.as(Use.DRAW_READ));
        return image;
    }

    private Image upload(Commands cmd, Pixels frame) {
        var spec = Image.Spec.of(Format.RGBA8, frame.width(), frame.height()).mipmapped();
        Image plain = straight.get(cmd, spec, owner -> new Image(owner, cmd.device(), spec));
        Transfers.upload(cmd, plain, bytes -> bytes.put(frame.rgba()));
        if (frame.isOpaque()) {
            return plain;
        }
        var precise =
                Image.Spec.of(Format.RGBA16F, frame.width(), frame.height()).mipmapped();
        Image result = premultiplied.get(cmd, precise, owner -> new Image(owner, cmd.device(), precise));
        cmd.barrier(plain.as(Use.COMPUTE_READ));
        Maps.fill(cmd, premultiply, result, plain, result);
        return result;
    }
}

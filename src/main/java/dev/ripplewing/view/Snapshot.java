package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Buffer;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.Pixels;
import java.util.function.Function;

/** Brings a picture back to the CPU. */
public final class Snapshot {
    private Snapshot() {}

    /** Submits what {@code draw} records, waits, and reads the RGBA8 image that it returned. */
    public static Pixels of(Gpu gpu, Function<Commands, Image> draw) {
        return gpu.fetch((owner, cmd) -> {
            Image image = draw.apply(cmd);
            Buffer copy = Transfers.download(owner, cmd, image);
            return () -> {
                byte[] rgba = new byte[Math.toIntExact(copy.size())];
                copy.read().get(rgba);
                return new Pixels(image.width(), image.height(), rgba);
            };
        });
    }
}

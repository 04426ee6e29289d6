package dev.ripplewing.view;

import dev.ripplewing.gpu.*;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.*;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import java.nio.file.Path;
import java.util.List;

/** A scene's shore, for the CPU and, as include/shore.glsl reads it, for the GPU. */
public record ShoreMap(Shore shore, Image image) {
    private static final int MAX_MASK_SIDE = 2048;

    public static ShoreMap of(Owner owner, Commands cmd, Scene scene) {
        Vec2 pond = scene.get(Water.SIZE);
        Shore shore = scene.get(Water.SHORE)
                .map(file -> read(file, pond))
                .orElseGet(() -> Shore.of(View.outline(scene), pond));
        Size size = shore.size();
        Image image = new Image(owner, cmd.device(), Image.Spec.of(Format.R32F, size.width(), size.height()));
        Transfers.upload(cmd, image, bytes -> {
            for (int i = 0; i < size.area(); i++) {
                bytes.putFloat(shore.sample(i % size.width(), i / size.width()));
            }
        });
        return new ShoreMap(shore, image);
    }

    /** The settings that an instance is built for. */
    public static Object key(Scene scene) {
        return List.of(scene.get(Water.SHORE), View.outline(scene), scene.get(Water.SIZE));
    }

    private static Shore read(Path file, Vec2 pond) {
        Pixels mask = ImageFiles.read(file, MAX_MASK_SIDE);
        float[] wetness = new float[mask.width() * mask.height()];
        // People paint either the land or the water on a clear layer. What they left clear is the other.
        boolean landPainted = false;
        for (int i = 0; i < wetness.length; i++) {
            wetness[i] = 0.2126f * channel(mask, i, 0) + 0.7152f * channel(mask, i, 1) + 0.0722f * channel(mask, i, 2);
            landPainted |= wetness[i] < 0.5 && channel(mask, i, 3) > 0.5;
        }
        boolean anyWater = false;
        for (int i = 0; i < wetness.length; i++) {
            float alpha = channel(mask, i, 3);
            wetness[i] = wetness[i] * alpha + (landPainted ? 1 - alpha : 0);
            anyWater |= wetness[i] >= 0.5;
        }
        if (!anyWater) {
            throw new BadInputException("water.shore: " + file
                    + " is all land. Paint the water white: brightness 128 to 255 is water, 0 to 127 is land");
        }
        return Shore.of(wetness, new Size(mask.width(), mask.height()), pond);
    }

    private static float channel(Pixels mask, int pixel, int channel) {
        return mask.get(pixel % mask.width(), pixel / mask.width(), channel) / 255f;
    }
}

package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.Objects;

/**
 * Adds height to the water in the shape of a picture. Where the picture has transparency, what is opaque gets the full
 * height; in any other, what is white does.
 *
 * @param at its middle on the pond, from 0 to 1
 * @param radius half its width, in metres
 * @param height metres
 */
public record ImageDrop(double time, Vec2 at, double radius, double height, Path image) implements Event {
    public ImageDrop {
        EventKeys.TIME.check(time);
        EventKeys.AT.check(at);
        EventKeys.RADIUS.check(radius);
        EventKeys.HEIGHT.check(height);
        Objects.requireNonNull(image, "the drop's image");
    }
}

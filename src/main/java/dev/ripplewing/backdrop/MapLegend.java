package dev.ripplewing.backdrop;

import dev.ripplewing.scene.Vec2;
import dev.ripplewing.view.ViewBlock;
import java.math.BigDecimal;
import java.math.MathContext;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** The lines and numbers of a height map: the scale's labels, a bar of known length, and marks for probes and sources. */
final class MapLegend {
    private static final double LIGHT = 0.75;
    private static final double DARK = 0.01;

    private final LineBatch lines = new LineBatch();
    private final ViewBlock view;

    /** Pixels. Every size follows it. */
    private final double textHeight;

    MapLegend(ViewBlock view) {
        this.view = view;
        textHeight = Math.min(view.framePixels().x() / 72, view.framePixels().y() / 30);
    }

    /** The colour bar's left, top, right and bottom, in pixels. */
    Vector4f bar() {
        Vec2 frame = view.framePixels();
        return new Vector4f((float) (0.85 * frame.x()), (float) (0.1 * frame.y()), (float) (0.87 * frame.x()), (float)
                (0.74 * frame.y()));
    }

    LineBatch lines(HeightMapPass.Legend legend) {
        labelBar(legend.range());
        lengthBar();
        lines.pen(textHeight / 6, DARK);
        for (int i = 0; i < legend.probes().size(); i++) {
            Vec2 at = pixel(legend.probes().get(i));
            lines.circle(at, textHeight / 3);
            StrokeFont.write(lines, String.valueOf(i + 1), at.x() + 0.7 * textHeight, at.y(), textHeight);
        }
        for (HeightMapPass.Segment source : legend.sources()) {
            lines.pen(textHeight * (source.from().equals(source.to()) ? 0.5 : 0.15), DARK)
                    .add(pixel(source.from()), pixel(source.to()));
        }
        return lines;
    }

    private void labelBar(double range) {
        Vector4f bar = bar();
        lines.pen(textHeight / 8, LIGHT);
        for (int step = -2; step <= 2; step++) {
            double y = (bar.y + bar.w) / 2 - step * (bar.w - bar.y) / 4;
            lines.add(new Vec2(bar.z, y), new Vec2(bar.z + 0.4 * textHeight, y));
            String text = step == 0 ? "0" : (step > 0 ? "+" : "") + length(step * range / 2, range);
            StrokeFont.write(lines, text, bar.z + 0.9 * textHeight, y, textHeight);
        }
    }

    /** The longest of 1, 2 or 5 times a power of ten that fits under the colour bar. */
    private void lengthBar() {
        Vec2 frame = view.framePixels();
        double pixelsPerMetre =
                (pixel(new Vec2(1, 0)).x() - pixel(new Vec2(0, 0)).x())
                        / view.pondMetres().x();
        double most = 0.12 * frame.x() / pixelsPerMetre;
        double power = Math.pow(10, Math.floor(Math.log10(most)));
        double metres = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
        double left = bar().x;
        double right = left + metres * pixelsPerMetre;
        double y = 0.9 * frame.y();
        lines.add(new Vec2(left, y), new Vec2(right, y));
        lines.add(new Vec2(left, y), new Vec2(left, y - textHeight / 2));
        lines.add(new Vec2(right, y), new Vec2(right, y - textHeight / 2));
        StrokeFont.write(lines, length(metres, metres), left, y - 1.6 * textHeight, textHeight);
    }

    /** In the unit that suits {@code typical}. */
    static String length(double metres, double typical) {
        int exponent = typical < 0.01 ? 3 : typical < 1 ? 2 : 0;
        BigDecimal value = BigDecimal.valueOf(metres).round(new MathContext(3)).movePointRight(exponent);
        return value.stripTrailingZeros().toPlainString() + (exponent == 3 ? " mm" : exponent == 2 ? " cm" : " m");
    }

    private Vec2 pixel(Vec2 onPond) {
        Vec2 world = onPond.fromCentre(view.pondMetres());
        Vector3f clip = view.clipFromWorld().transformProject((float) world.x(), 0, (float) world.y(), new Vector3f());
        return new Vec2(
                (clip.x + 1) / 2 * view.framePixels().x(),
                (clip.y + 1) / 2 * view.framePixels().y());
    }
}

package dev.ripplewing.overlay;

import static org.lwjgl.stb.STBTruetype.*;
import static org.lwjgl.system.MemoryUtil.*;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Format;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Transfers;
import dev.ripplewing.gpu.Use;
import dev.ripplewing.scene.Vec2;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.nuklear.NkQueryFontGlyphCallback;
import org.lwjgl.nuklear.NkTextWidthCallback;
import org.lwjgl.nuklear.NkUserFont;
import org.lwjgl.nuklear.NkUserFontGlyph;
import org.lwjgl.stb.STBTTPackContext;
import org.lwjgl.stb.STBTTPackedchar;

/** The typeface at each size in use, baked into one atlas for one content scale, so that it is never stretched. */
final class Fonts {
    enum Style {
        SMALL(11),
        BODY(12.5),
        TITLE(16);

        /** The em, in points. */
        final double points;

        Style(double points) {
            this.points = points;
        }
    }

    private static final String FILE = "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";

    /** ASCII and Latin-1. Any other character shows as a question mark. */
    private static final int FIRST = ' ';

    private static final int COUNT = 0x100 - FIRST;

    /** Twice the detail across lets a glyph start between pixels. Baselines always lie on one. */
    private static final int OVERSAMPLING = 2;

    /** At the atlas's foot, for shapes to sample. */
    private static final int SOLID_ROWS = 2;

    private record Face(STBTTPackedchar.Buffer glyphs, NkUserFont font) {}

    private final int side;
    private final Image atlas;
    private final Map<Style, Face> faces = new EnumMap<>(Style.class);

    Fonts(Owner owner, Commands cmd, double scale) {
        side = (int) (512 * Math.max(1, scale));
        atlas = new Image(owner, cmd.device(), Image.Spec.of(Format.R8, side, side));
        byte[] file = readFile();
        ByteBuffer typeface = memAlloc(file.length).put(file).flip();
        ByteBuffer coverage = memCalloc(side * side);
        try (STBTTPackContext packer = STBTTPackContext.calloc()) {
            stbtt_PackBegin(packer, coverage, side, side - SOLID_ROWS - 1, 0, 1);
            stbtt_PackSetOversampling(packer, OVERSAMPLING, 1);
            for (Style style : Style.values()) {
                var glyphs = STBTTPackedchar.calloc(COUNT);
                owner.onClose(glyphs::free);
                float pixels = (float) (style.points * scale);
                // A negative size is that of the em.
                stbtt_PackFontRange(packer, typeface, 0, -pixels, FIRST, glyphs);
                faces.put(style, new Face(glyphs, describe(owner, glyphs, pixels)));
            }
            stbtt_PackEnd(packer);
            memSet(coverage.slice(side * (side - SOLID_ROWS), side * SOLID_ROWS), 0xFF);
            Transfers.upload(cmd, atlas, bytes -> bytes.put(coverage));
            cmd.barrier(atlas.as(Use.DRAW_READ));
        } finally {
            memFree(typeface);
            memFree(coverage.clear());
        }
    }

    Image atlas() {
        return atlas;
    }

    /** A place in the atlas that is fully covered. */
    Vec2 solid() {
        return new Vec2(0.5, 1 - 0.5 * SOLID_ROWS / side);
    }

    /** Its glyphs stand on the top edge of the rectangle that they are drawn in. */
    NkUserFont font(Style style) {
        return Objects.requireNonNull(faces.get(style)).font();
    }

    double pixelsAcross(Style style, String text) {
        return width(Objects.requireNonNull(faces.get(style)).glyphs(), text);
    }

    private NkUserFont describe(Owner owner, STBTTPackedchar.Buffer glyphs, float pixels) {
        var width = NkTextWidthCallback.create((user, height, text, bytes) -> width(glyphs, memUTF8(text, bytes)));
        owner.onClose(width::free);
        var query = NkQueryFontGlyphCallback.create((user, height, out, codePoint, next) -> {
            STBTTPackedchar baked = glyph(glyphs, codePoint);
            NkUserFontGlyph glyph = NkUserFontGlyph.create(out)
                    .width(baked.xoff2() - baked.xoff())
                    .height(baked.yoff2() - baked.yoff())
                    .xadvance(baked.xadvance());
            glyph.offset().set(baked.xoff(), baked.yoff());
            glyph.uv(0).set((float) baked.x0() / side, (float) baked.y0() / side);
            glyph.uv(1).set((float) baked.x1() / side, (float) baked.y1() / side);
        });
        owner.onClose(query::free);
        NkUserFont font = NkUserFont.calloc().height(pixels).width(width).query(query);
        owner.onClose(font::free);
        return font;
    }

    private static float width(STBTTPackedchar.Buffer glyphs, String text) {
        return (float) text.codePoints()
                .mapToDouble(it -> glyph(glyphs, it).xadvance())
                .sum();
    }

    private static STBTTPackedchar glyph(STBTTPackedchar.Buffer glyphs, int codePoint) {
        return glyphs.get((codePoint >= FIRST && codePoint < FIRST + COUNT ? codePoint : '?') - FIRST);
    }

    private static byte[] readFile() {
        try (InputStream in = Objects.requireNonNull(Fonts.class.getResourceAsStream(FILE), FILE)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.ripplewing.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ripplewing.Headless;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.media.ClipFormat;
import dev.ripplewing.media.Flipbook;
import dev.ripplewing.media.NumberedFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "render",
        description = "Saves one frame, a sequence or a clip, or their height and normal maps. Needs no display.")
final class RenderCommand extends Printing {
    private static final double DEFAULT_FPS = 30;

    /** A phone's photo is larger than most players can decode. */
    private static final int CLIP_SIDE = 1920;

    @Mixin
    SceneOptions options = new SceneOptions();

    @Option(names = "--time", paramLabel = "T", description = "Seconds from the start. Default: 0.")
    @Nullable
    Double time;

    @Option(names = "--frames", paramLabel = "A..B", description = "Frames A to B inclusive, in place of --time.")
    @Nullable
    String frames;

    @Option(names = "--fps", paramLabel = "N", description = "Frame i of --frames is at time i / N. Default: 30.")
    @Nullable
    Double fps;

    @Option(
            names = "--out",
            paramLabel = "F.png",
            description = "Where to save the picture. With --frames: DIR/%%04d.png, or an .mp4, .gif or .webp clip, "
                    + "which needs ffmpeg. Without --size, a [picture] keeps its own size, up to " + CLIP_SIDE
                    + " a side in a clip.")
    @Nullable
    Path out;

    @Mixin
    MapOptions maps = new MapOptions();

    @Option(
            names = "--atlas",
            paramLabel = "COLUMNS",
            description = "Packs the --frames of each output into one flipbook image, row by row from the top left.")
    @Nullable
    Integer columns;

    @Override
    public void run() {
        Scene scene = options.scene();
        ClipFormat clip = out == null ? null : ClipFormat.of(out).orElse(null);
        Size size = options.sizeFor(scene, clip == null ? Size.MAX_FRAME_SIDE : CLIP_SIDE);
        Product<Pixels> pictures = out == null ? null : pictures(out, size);
        List<Product<?>> products = new ArrayList<>(maps.products(scene, columns != null));
        if (pictures != null) {
            products.add(0, pictures);
        }
        checkFiles(products);
        Supplier<Headless> open = () -> open(scene, size);
        if (frames == null) {
            if (fps != null || columns != null || clip != null) {
                throw new BadInputException((fps != null ? "--fps" : columns != null ? "--atlas" : "--out " + out)
                        + " needs a range, such as --frames 0..119");
            }
            still(open, products, requireNonNullElse(time, 0.0));
            return;
        } else if (time != null) {
            throw new BadInputException("give --time for one frame or --frames for several, not both");
        }
        FrameRange range = FrameRange.parse(frames, requireNonNullElse(fps, DEFAULT_FPS));
        try (Export export = new Export(range)) {
            for (Product<?> product : products) {
                if (pictures != null && clip != null && product.equals(pictures)) {
                    export.clip(pictures, clip);
                } else if (columns != null) {
                    export.atlas(product, flipbook(product, columns, range));
                } else {
                    export.sequence(product);
                }
            }
            export.run(open, err());
        }
        products.forEach(it ->
                out().println("Wrote frames " + frames + " to " + it.file().toAbsolutePath()));
    }

    /** Meshes and textures are read by the first draw. One pixel finds a bad file before the wait for a late frame. */
    private Headless open(Scene scene, Size size) {
        return Owner.guard(owner -> {
            Headless renderer = Headless.open(scene, options.device, options.validate);
            owner.onClose(renderer::close);
            if (out != null
                    && Settings.files().stream().anyMatch(it -> scene.get(it).isPresent())) {
                renderer.picture(1, 1);
            }
            return renderer.frameSize(size.width(), size.height());
        });
    }

    private void still(Supplier<Headless> open, List<Product<?>> products, double seconds) {
        if (!(seconds >= 0 && seconds <= FrameRange.LATEST_SECONDS)) {
            throw new BadInputException(
                    "--time must be from 0 to " + FrameRange.LATEST_SECONDS + " seconds, not " + seconds);
        }
        products.forEach(it -> OutputFiles.checkWritable(it.file()));
        // Nothing is written until the renderer has closed: validation may yet fail the run.
        List<Runnable> saves;
        try (Headless renderer = open.get()) {
            renderer.advanceTo(seconds);
            saves = products.stream().map(it -> it.saveAs(it.file(), renderer)).toList();
        }
        saves.forEach(Runnable::run);
        products.forEach(it -> out().println("Wrote " + it.file().toAbsolutePath()));
    }

    private static Product<Pixels> pictures(Path file, Size size) {
        return new Product<>(
                Product.named("--out", file, ".png", ".mp4", ".gif", ".webp"),
                size,
                renderer -> {
                    Pixels picture = renderer.picture(size.width(), size.height());
                    return () -> picture;
                },
                OutputFiles::writePng,
                Flipbook::ofPixels);
    }

    private static void checkFiles(List<Product<?>> products) {
        if (products.isEmpty()) {
            throw new BadInputException("nothing to write. Give --out F.png, --height-out F.exr or --normal-out F.png");
        }
        if (OutputFiles.anyTwice(products.stream().map(Product::file).toList())) {
            throw new BadInputException("--out and --normal-out name the same file. Give each its own");
        }
    }

    private static Flipbook flipbook(Product<?> product, int columns, FrameRange range) {
        if (NumberedFiles.isPattern(product.file())) {
            throw new BadInputException(product.file() + ": an atlas is one file. Leave the frame's number out");
        }
        try {
            return new Flipbook(product.size(), columns, Math.toIntExact(range.count()));
        } catch (BadInputException e) {
            throw e.at("--atlas " + columns + " for " + product.file());
        }
    }
}

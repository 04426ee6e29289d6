package dev.ripplewing.cli;

import dev.ripplewing.media.Flipbook;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Size;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One thing that {@code render} saves of each frame: the picture, the heights or the normals.
 *
 * @param flag the option that named the file
 * @param capture reads the frame from the GPU. The slower conversion is left to the supplier, on any thread
 */
record RenderOutput<T>(
        String flag,
        Path file,
        Size size,
        Function<Readback, Supplier<T>> capture,
        BiConsumer<Path, T> write,
        BiFunction<Flipbook, List<T>, T> join) {

    /** Captures the frame, and returns the job of saving it. */
    Runnable saveAs(Path name, Readback frame) {
        Supplier<T> content = capture.apply(frame);
        return () -> write.accept(name, content.get());
    }

    RenderOutput<T> requireExtension(String... extensions) {
        if (Stream.of(extensions).noneMatch(extension -> hasExtension(file, extension))) {
            throw new BadInputException(flag + " " + file + ": the name must end in " + String.join(" or ", extensions)
                    + ", the format that is written");
        }
        return this;
    }

    static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}

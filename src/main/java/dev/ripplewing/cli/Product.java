package dev.ripplewing.cli;

import dev.ripplewing.Headless;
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
 * One thing that {@code render} makes of each frame: the picture, the heights or the normals.
 *
 * @param capture takes what it needs of the present frame. The slow rest is left to the supplier, on any thread
 */
record Product<T>(
        Path file,
        Size size,
        Function<Headless, Supplier<T>> capture,
        BiConsumer<Path, T> write,
        BiFunction<Flipbook, List<T>, T> join) {

    /** Captures the present frame, and returns the job of saving it. */
    Runnable saveAs(Path name, Headless renderer) {
        Supplier<T> frame = capture.apply(renderer);
        return () -> write.accept(name, frame.get());
    }

    static Path named(String flag, Path file, String... extensions) {
        if (Stream.of(extensions).noneMatch(extension -> isNamed(file, extension))) {
            throw new BadInputException(flag + " " + file + ": the name must end in " + String.join(" or ", extensions)
                    + ", the format that is written");
        }
        return file;
    }

    static boolean isNamed(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}

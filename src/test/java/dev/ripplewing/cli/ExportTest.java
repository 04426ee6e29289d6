package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.View;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Meshes;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GpuTest
class ExportTest {
    private static final String SMALL = " --size 65x37 --set water.grid=[64,64] --set view.quality=low --validate";
    private static final String CLASSIC = "render --scene classic --set rain.rate=60" + SMALL;
    private static final String CLIP = "-a $(clip); 100%.mp4";

    /** Saves its arguments beside itself, and its input in the file that the last one names. */
    private static final String COPYING = """
            printf '%s\\n' "$@" > "$0.arguments"
            for last; do :; done
            /bin/cat > "${last#file:}"
            """;

    @TempDir
    Path folder;

    @TempDir
    Path programs;

    @Test
    void aFrameIsTheSameAtAnyRateAndFromAnyStart() throws IOException {
        String scene = "render --scene showcase --set rain.rate=60" + SMALL;
        Cli.succeed(scene + " --frames 0..4 --fps 25 --out @new/slow/%04d.png --height-out @new/slow/%04d.npy", folder);
        Cli.succeed(scene + " --frames 9..12 --fps 75 --out @100%/f%d.png --height-out @100%/f%d.npy", folder);
        Cli.succeed(scene + " --time 0.16 --out @still.png", folder);

        Path slow = folder.resolve("new/slow");
        assertThat(slow.toFile().list()).hasSize(10).contains("0000.png", "0004.png");
        for (String type : List.of(".png", ".npy")) {
            assertThat(folder.resolve("100%/f9" + type)).hasSameBinaryContentAs(slow.resolve("0003" + type));
            assertThat(folder.resolve("100%/f12" + type)).hasSameBinaryContentAs(slow.resolve("0004" + type));
            assertThat(Files.mismatch(slow.resolve("0003" + type), slow.resolve("0004" + type)))
                    .isNotNegative();
        }
        assertThat(folder.resolve("still.png")).hasSameBinaryContentAs(slow.resolve("0004.png"));
    }

    /** The edge of a narrow frame is over the pond. That of a 16:9 one lies beyond the flock. */
    @Test
    void aShockwaveScattersWhatItTouchesInAFrameOfThatShape() throws IOException {
        Path file = Files.writeString(folder.resolve("edge.toml"), """
                water.grid = [16, 16]
                view.quality = "low"
                butterflies = {mesh = "detailed", scatter = true, wingspan = 0.1}
                [[shockwave]]
                at = [1, 0.5]
                """);
        Cli.succeed("render --scene @edge.toml --size 32x64 --time 0.3 --out @narrow.png", folder);

        byte[] rendered = ImageFiles.read(folder.resolve("narrow.png"), 64).rgba();
        Scene scene = Scene.read(file);
        assertThat(rendered)
                .isEqualTo(
                        Rig.picture(scene.with(View.ASPECT, 0.5), 0.3, 32, 64).rgba())
                .isNotEqualTo(Rig.picture(scene, 0.3, 32, 64).rgba());
    }

    /** To simulate up to this frame would take days. */
    @Test
    void aBadMeshIsRefusedBeforeTheWaitForTheFirstFrame() throws IOException {
        Path bare = Files.writeString(folder.resolve("bare.obj"), Meshes.BARE);
        Program.Outcome outcome =
                Cli.run(CLASSIC + " --set mesh.file=" + bare + " --frames 30000000..30000000 --out @%d.png", folder);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("bare.obj has no UVs");
    }

    @Test
    void aFrameThatCannotBeSavedFailsTheRun() throws IOException {
        Files.createDirectory(folder.resolve("2.png"));
        Program.Outcome outcome = Cli.run(CLASSIC + " --frames 0..2 --out @%d.png", folder);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("2.png is a folder");
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void ffmpegGetsEveryFrameInOrder() throws IOException {
        install(COPYING);
        Program.Outcome outcome = replaceClip();
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.err().lines()).allMatch(line -> line.startsWith("Frames "));
        assertThat(Files.readAllLines(programs.resolve("ffmpeg.arguments")))
                .containsSequence("-video_size", "65x37")
                .containsSequence("-framerate", "12.5");

        Cli.succeed(CLASSIC + " --frames 2..6 --fps 12.5 --out @%d.png", folder);
        ByteArrayOutputStream frames = new ByteArrayOutputStream();
        for (int frame = 2; frame <= 6; frame++) {
            frames.writeBytes(
                    ImageFiles.read(folder.resolve(frame + ".png"), 100).rgba());
        }
        assertThat(folder.resolve(CLIP)).hasBinaryContent(frames.toByteArray());
    }

    @Test
    void aLargePhotoKeepsItsSizeInAStillAndIsScaledDownForAClip() throws IOException {
        install(COPYING);
        OutputFiles.writePng(folder.resolve("wide.png"), Pictures.paint(3840, 20, (x, y, channel) -> 90));
        String photo =
                "render --scene classic --set water.grid=[16,16] --set picture.file=" + folder.resolve("wide.png");
        Cli.succeed(photo + " --out @still.png", folder);
        assertThat(ImageFiles.read(folder.resolve("still.png"), 5000).width()).isEqualTo(3840);

        Program.java(Main.class.getName(), (photo + " --frames 0..0 --out clip.mp4").split(" "))
                .env("PATH", programs.toString())
                .in(folder)
                .run();
        assertThat(Files.readAllLines(programs.resolve("ffmpeg.arguments"))).containsSequence("-video_size", "1920x10");
    }

    @Test
    void aFailedEncodingKeepsTheOldClip() throws IOException {
        for (String script : List.of(COPYING + "exit 3", "exit 3")) {
            install(script);
            assertKeepsTheOldClip("ffmpeg could not write");
        }
    }

    @Test
    void withNoFfmpegItSaysSo() throws IOException {
        assertKeepsTheOldClip("needs ffmpeg, which is not installed");
    }

    private void assertKeepsTheOldClip(String message) throws IOException {
        Program.Outcome outcome = replaceClip();
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(message).doesNotContain("\tat ");
        assertThat(folder.toFile().list()).containsExactly(CLIP);
        assertThat(folder.resolve(CLIP)).hasContent("old");
    }

    private void install(String script) throws IOException {
        Files.setPosixFilePermissions(
                Files.writeString(programs.resolve("ffmpeg"), "#!/bin/sh\n" + script),
                PosixFilePermissions.fromString("rwx------"));
    }

    private Program.Outcome replaceClip() throws IOException {
        Files.writeString(folder.resolve(CLIP), "old");
        String[] args = Stream.concat(
                        Stream.of((CLASSIC + " --frames 2..6 --fps 12.5").split(" ")), Stream.of("--out=" + CLIP))
                .toArray(String[]::new);
        return Program.java(Main.class.getName(), args)
                .env("PATH", programs.toString())
                .in(folder)
                .run();
    }
}

package dev.ripplewing.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@GpuTest
class ExportTest {
    private static final String SMALL = " --size 65x37 --set water.grid=[64,64] --set view.quality=low --validate";
    private static final String CLASSIC = "render --scene classic --set rain.rate=60" + SMALL;
    private static final String CLIP = "-a $(clip); 100%.mp4";

    /** Saves its arguments and its input beside itself, and passes both on to the real ffmpeg. */
    private static final String RECORDING = """
            printf '%s\\n' "$@" > "$0.arguments"
            tee "$0.input" | ffmpeg "$@"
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

    /** To simulate up to these changes would take days. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                   | picture.file = 'cut.png'  | cut.png is damaged
            ``                                                   | water.shore = 'black.png' | is all land
            butterflies = {texture = 'cut.png', enabled = false} | butterflies.enabled = true | cut.png is damaged
            """)
    void aBadFileOfALateChangeIsRefusedBeforeTheFirstFrame(String early, String late, String message)
            throws IOException {
        OutputFiles.writePng(folder.resolve("black.png"), Pictures.paint(1, 1, (x, y, channel) -> 0));
        Files.writeString(folder.resolve("cut.png"), "\u0089PNG", ISO_8859_1);
        Files.writeString(
                folder.resolve("late.toml"),
                "water.grid = [16, 16]\n" + early + "\n[[change]]\ntime = 900000\n" + late);
        Program.Outcome outcome =
                Cli.run("render --scene @late.toml --size 8x8 --frames 0..900000 --fps 1 --out @new/%d.png", folder);
        assertThat(outcome.err()).contains("the change at 900000.0 seconds", message);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(folder.resolve("new")).isEmptyDirectory();
    }

    @Test
    void aFrameThatCannotBeSavedFailsTheRun() throws IOException {
        Files.createDirectory(folder.resolve("2.png"));
        Program.Outcome outcome = Cli.run(CLASSIC + " --frames 0..2 --out @%d.png", folder);
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("2.png is a folder");
        assertThat(folder.resolve("0.png")).doesNotExist();
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void ffmpegGetsEveryFrameInOrder() throws IOException {
        install(RECORDING);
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
        assertThat(programs.resolve("ffmpeg.input")).hasBinaryContent(frames.toByteArray());
        assertThat(Files.readString(folder.resolve(CLIP), ISO_8859_1)).contains("ftyp");
    }

    @Test
    void aLargePhotoKeepsItsSizeInAStillAndIsScaledDownForAClip() throws IOException {
        install(RECORDING);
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

    /** The second acts as ffmpeg 5 does on a full disk, and the last as it does after Ctrl-C. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo No such filter >&2; exit 3                           | ffmpeg could not write .*No such filter
            ffmpeg "$@"; for f; do :; done; truncate -s -1 "${f#file:}" | ffmpeg could not write .*incomplete
            ffmpeg "$@"; exit 255                                     | (?m)^ripplewing: interrupted$
            """)
    void aFailedEncodingKeepsTheOldClip(String script, String message) throws IOException {
        install("[ \"$3\" = -encoders ] && exec ffmpeg \"$@\"\n" + script);
        assertKeepsTheOldClip(message);
    }

    @Test
    void aMissingEncoderIsNamedBeforeTheFirstFrame() throws IOException {
        install("ffmpeg \"$@\" | grep -v ' libx264 '");
        assertKeepsTheOldClip("^ripplewing: .* needs the encoder libx264");
    }

    @Test
    void withNoFfmpegAWebpPictureSaysSo() throws IOException {
        Files.writeString(folder.resolve("photo.webp"), "RIFF\4\0\0\0WEBP");
        Program.Outcome outcome = Program.java(
                        Main.class.getName(), "render", "--set=picture.file=photo.webp", "--out=a.png")
                .env("PATH", programs.toString())
                .in(folder)
                .run();
        assertThat(outcome.err()).contains("photo.webp is a WebP image", "needs ffmpeg");
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void withNoFfmpegItSaysSo() throws IOException {
        assertKeepsTheOldClip("needs ffmpeg, which is not installed");
    }

    private void assertKeepsTheOldClip(String message) throws IOException {
        Program.Outcome outcome = replaceClip();
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).containsPattern(message).doesNotContain("\tat ");
        assertThat(folder.toFile().list()).containsExactly(CLIP);
        assertThat(folder.resolve(CLIP)).hasContent("old");
    }

    /** In the script, {@code ffmpeg} is the real one. */
    private void install(String script) throws IOException {
        String start = "#!/bin/sh\nPATH='" + System.getenv("PATH") + "'\n";
        Files.setPosixFilePermissions(
                Files.writeString(programs.resolve("ffmpeg"), start + script),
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

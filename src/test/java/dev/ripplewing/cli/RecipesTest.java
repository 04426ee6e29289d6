package dev.ripplewing.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the recipes of docs/export.md, smaller and at a tenth of the frame rate, and reads the results with ffmpeg. */
@GpuTest
class RecipesTest {
    private static final String SMALL =
            " --fps 3 --size 64x36 --set water.grid=[64,64] --set tick_rate=15 --set view.quality=low --validate";
    private static final int[] ORANGE = {250, 160, 40};

    @TempDir
    static Path folder;

    @BeforeAll
    static void runThem() throws IOException {
        String page = Files.readString(Path.of("docs/export.md"));
        String recipes = page.substring(page.indexOf("## Recipes"), page.indexOf("## Height and normal maps"));
        for (MatchResult scene : Pattern.compile("```toml\n# (\\S+)\n(.*?)```", Pattern.DOTALL)
                .matcher(recipes)
                .results()
                .toList()) {
            Files.writeString(folder.resolve(scene.group(1)), scene.group(2));
        }
        // An orange bar on clear black, and a video whose grey level is 10 times its frame's number, with a tone from 1
        // s on.
        Pixels logo = Pictures.paint(64, 36, (x, y, channel) -> Math.abs(x - 32) < 12 ? ORANGE[channel] : 0);
        IntStream.range(0, 64 * 36).forEach(i -> logo.rgba()[4 * i + 3] = (byte) (logo.rgba()[4 * i] == 0 ? 0 : 255));
        Pictures.save(folder.resolve("logo.png"), logo);
        ffmpeg(
                "-f lavfi -i color=s=64x36:r=5:d=5,format=gray,geq=10*N -f lavfi -i aevalsrc=gte(t\\,1)*sin(2000*t):d=5 -pix_fmt yuv420p footage.mp4");
        List<String> lines =
                recipes.lines().filter(it -> it.startsWith("tools/run ")).toList();
        assertThat(lines).hasSize(7);
        for (String line : lines) {
            Cli.succeed(
                    line.substring(10)
                                    .replaceAll("0\\.\\.\\d+", "0..7")
                                    .replace("256x256", "48x48")
                                    .replaceAll("\\w+\\.(toml|png|mp4|mov|web[mp])", "@$0")
                            + SMALL,
                    folder);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "sunset.mp4, h264",
        "pond.mp4, h264",
        "wet.mp4, h264 aac",
        "logo.mov, prores",
        "butterflies.webm, vp9",
        "stamp.webp, webp",
        "rain.png, png"
    })
    void eachGivesItsKindOfFile(String name, String codecs) {
        String listed = Program.command(
                        "ffprobe", "-v", "quiet", "-show_entries", "stream=codec_name", "-of", "csv=p=0", name)
                .in(folder)
                .run()
                .out();
        assertThat(listed.strip().split("\\s+", -1)).containsExactly(codecs.split(" ", -1));
    }

    @Test
    void footageAndItsSoundKeepInStepWithSceneTime() throws IOException {
        Cli.succeed(
                "render --set picture.file=@footage.mp4 --set autoplay=false --set butterflies.count=0 --frames 2..7 --out @step.mov"
                        + SMALL,
                folder);
        byte[] rgba = decoded("-i step.mov -f rawvideo -pix_fmt rgba");
        for (int frame = 2; frame <= 7; frame++) {
            int footageFrame = frame * 5 / 3;
            assertThat(rgba[(frame - 2) * 64 * 36 * 4] & 0xFF).isCloseTo(10 * footageFrame, within(3));
        }
        byte[] sound = decoded("-i step.mov -f s8 -ar 3000");
        assertThat(sound.length).isCloseTo(6000, within(10));
        assertThat(IntStream.range(0, sound.length)
                        .filter(i -> Math.abs(sound[i]) > 40)
                        .findFirst()
                        .orElseThrow())
                .isCloseTo(1000, within(30));
    }

    @Test
    void aLogoKeepsItsAlphaAndHasNoDarkFringe() throws IOException {
        Files.writeString(
                folder.resolve("logo.toml"),
                "base = 'rain'\n[picture]\nfile = 'logo.png'\nhighlights = 0\n[[shockwave]]\n");
        for (String name : List.of("fringe.mov", "fringe.webm", "fringe%d.png")) {
            Cli.succeed("render --scene @logo.toml --frames 1..2 --out @" + name + SMALL, folder);
            byte[] rgba = decoded(
                    (name.endsWith("webm") ? "-c:v libvpx-vp9 " : "") + "-i " + name + " -f rawvideo -pix_fmt rgba");
            assertThat(IntStream.range(0, rgba.length / 4)
                            .map(i -> rgba[4 * i + 3] & 0xFF)
                            .average()
                            .orElseThrow())
                    .as(name)
                    .isCloseTo(255 * 23 / 64.0, within(12.0));
            assertThat(IntStream.range(0, rgba.length / 4)
                            .filter(i -> (rgba[4 * i + 3] & 0xFF) > 30)
                            .map(i -> rgba[4 * i] & 0xFF)
                            .min()
                            .orElseThrow())
                    .as(name)
                    .isGreaterThan(ORANGE[0] - 30);
        }
    }

    @Test
    void exrHoldsLinearLightTimesAlpha() throws IOException {
        Cli.succeed(
                "render --scene rain --set picture.file=@logo.png --size 64x36 --set water.grid=[64,64] --out @logo.exr",
                folder);
        FloatBuffer planes = ByteBuffer.wrap(decoded("-i logo.exr -f rawvideo -pix_fmt gbrapf32le"))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        assertThat((double) planes.get(32)).isCloseTo(Pictures.linear(ORANGE[1]), within(1e-4));
        assertThat(List.of(planes.get(20), planes.get(3 * 64 * 36 + 20), planes.get(3 * 64 * 36 + 32)))
                .containsExactly(0f, 0f, 1f);
    }

    @Test
    void butterfliesFlyOverNothing() throws IOException {
        byte[] rgba = decoded("-c:v libvpx-vp9 -i butterflies.webm -f rawvideo -pix_fmt rgba");
        assertThat(IntStream.range(0, rgba.length / 4)
                        .map(i -> rgba[4 * i + 3] & 0xFF)
                        .average()
                        .orElseThrow())
                .isBetween(0.2, 25.0);
    }

    private static byte[] decoded(String arguments) throws IOException {
        ffmpeg(arguments + " decoded");
        return Files.readAllBytes(folder.resolve("decoded"));
    }

    private static void ffmpeg(String arguments) {
        Program.Outcome outcome = Program.command(("ffmpeg -v error -y " + arguments).split(" ", -1))
                .in(folder)
                .run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
    }
}

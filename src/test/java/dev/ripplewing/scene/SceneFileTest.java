package dev.ripplewing.scene;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneFileTest {
    private static final String CLEAN = """
            version = 1
            [water]
            solver = "classic"
            grid = [64, 48]
            damping = 1.0
            [[drop]]
            at = [0.25, 1.0]
            shape = "cone"
            """;

    @TempDir
    Path folder;

    @Test
    void aFileStartsFromTheDefaults() throws IOException {
        assertThat(read("")).isEqualTo(Scene.defaults());
        Scene scene = read(CLEAN);
        assertThat(scene.get(Water.SIZE)).isEqualTo(new Vec2(1, 0.75));
        assertThat(scene.get(Butterflies.ENABLED)).isFalse();
        assertThat(scene.events()).containsExactly(new Drop(0, new Vec2(0.25, 1), 0.02, 0.005, Drop.Shape.CONE));
    }

    @Test
    void filesAsPeopleSaveThemReadLikeCleanOnes() throws IOException {
        for (String variant : List.of(
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.strip(),
                CLEAN.replace("1.0", "1"),
                CLEAN.replace("64", "64.0"),
                CLEAN.replace("classic", "Classic").replace("cone", "CONE "),
                CLEAN.replace("[water]\n", "").replaceAll("(solver|grid|damping)", "water.$1"),
                "water = {solver = 'classic', grid = [64, 48], damping = 1}\ndrop = [{at = [0.25, 1], shape = 'cone'}]")) {
            assertThat(read(variant)).as(variant).isEqualTo(read(CLEAN));
        }
    }

    @Test
    void pathsStartAtTheScenesFolder() throws IOException {
        Path image =
                Files.createFile(Files.createDirectory(folder.resolve("my art")).resolve("floor.png"));
        assertThat(read("water.texture = 'my art/floor.png'").get(Water.TEXTURE))
                .contains(image);
    }

    /** A semicolon stands for a new line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [water];dampng = 0.5                  | 2 | unknown key water.dampng. Did you mean water.damping?
            [watr];damping = 0.5                  | 2 | Did you mean water.damping?
            [water];tick_rate = 30                | 2 | Did you mean tick_rate?
            [[drop]];;[[drop]];raduis = 1         | 4 | unknown key drop.raduis. Did you mean drop.radius?
            [[drops]];time = 1                    | 1 | Did you mean drop?
            [[boat]];time = 1                     | 1 | unknown table boat. Use one of
            [[drop]];seed = 3                     | 2 | Write the setting seed at the top of the file
            [[drop]];damping = 0.9                | 2 | Write the setting water.damping as damping under [water]
            [[stroke]];rain.rate = 9              | 2 | Write the setting rain.rate as rate under [rain]
            [[drop]];tmie = 1                     | 2 | Did you mean drop.time?
            [[shockwave]];mass = 1                | 2 | unknown key shockwave.mass. [[shockwave]] takes time, at
            [[change]];damping = 0.9              | 2 | Did you mean water.damping?
            [[change]];watr.damping = 0.9         | 2 | Did you mean water.damping?
            [water];rain.rate = 9                 | 2 | Did you mean rain.rate? Write it as rate under [rain]
            [water];seed = 9                      | 2 | above the first table
            [rain];flavour = 9                    | 2 | unknown key rain.flavour. [rain] takes
            [water];damp = 0.9                    | 2 | Did you mean water.damping?
            flavour = 9                           | 1 | docs/settings.md lists the settings
            time = 9                              | 1 | under a table such as [[drop]]
            [drop];time = 1                       | 1 | write [[drop]]
            [[water]];damping = 1                 | 1 | write [water]
            water = 1                             | 1 | write [water]
            [[shockwave]];time = -1               | 2 | shockwave.time must be a number from 0 to
            [water];;damping = 1.5                | 3 | water.damping must be a number from 0 to 1, not 1.5
            [water];damping = nan                 | 2 | water.damping must be a number from 0 to 1
            [water];damping = "0.5"               | 2 | Leave out the quotes
            [water];damping = 0,5                 | 2 | Write decimals with a point
            [water];size = [1,5, 2,5]             | 2 | Write decimals with a point
            [rain];rate = 10,000                  | 2 | nothing between thousands
            [water];damping = .5                  | 2 | a digit on each side of the point
            [water];size = [1., 2]                | 2 | a digit on each side of the point
            [view];yaw = \u221230                 | 2 | the minus sign
            [water];texture = "B\uFFFDr.png"      | 2 | UTF-8
            [water];damping =\u00A00.5            | 2 | no-break space
            [water];grid = [64, 0]                | 2 | each a whole number from 1 to 16384, not [64, 0]
            [water];grid = [64.5, 64]             | 2 | water.grid must be a pair
            [water];solver = classic              | 2 | Text goes in straight "quotes"
            [water];solver = "real"               | 2 | must be "classic" or "physical" or "basin", not "real"
            [water];solver = "physical";grid = [96, 64] | 3 | water.grid must be powers of two from 64 to 4096
            [water];texture = "C:\\Users\\a.png"  | 2 | forward slashes
            [water];texture = "C:\\temp\\new.png" | 2 | forward slashes
            [water];texture = "gone.png"          | 2 | water.texture: there is no file
            seed = 1;seed = 2                     | 2 | seed previously defined
            seed = 4294967297                     | 1 | seed must be a whole number
            version = 2                           | 1 | this Ripplewing reads version 1
            version = "1"                         | 1 | Leave out the quotes
            """)
    void aComplaintNamesTheLineAndTheFix(String text, int line, String message) {
        assertThatThrownBy(() -> read(text.replace(';', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(folder.resolve("scene.toml") + ", line " + line + ": ")
                .hasMessageContaining(message);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWindowsPathElsewhereIsToldWhyItFails() {
        assertThatThrownBy(() -> read("water.texture = 'art\\floor.png'")).hasMessageContaining("only on Windows");
        assertThatThrownBy(() -> Scene.read(Path.of("C:\\ponds\\a.toml"))).hasMessageContaining("only on Windows");
    }

    @Test
    void setTakesValuesAsPeopleTypeThem() {
        Scene typed = Scene.defaults()
                .with("water.damping=.5")
                .with("autoplay = True")
                .with("seed=007");
        assertThat(typed)
                .isEqualTo(Scene.defaults()
                        .with(Water.DAMPING, 0.5)
                        .with(Settings.AUTOPLAY, true)
                        .with(Settings.SEED, 7));
    }

    /** Each text is sound TOML until its last line, so it was refused before it was parsed. */
    @Test
    void whatIsPastALimitIsRefusedUnparsed() {
        assertThatThrownBy(() -> read("[[drop]]\n".repeat(500_001) + "="))
                .hasMessageContainingAll("line 500001", "limit of 500000 events");
        assertThatThrownBy(() -> read("drop = [\n" + "{}, {},\n".repeat(250_001) + "="))
                .hasMessageContaining("limit of 500000 events");
        assertThatThrownBy(() -> read("\nseed = [" + "1,".repeat(40_000) + "]\n="))
                .hasMessageContainingAll("line 2", "limit of 65536 characters");
    }

    /** The brackets at the end would be the complaint if the parser got that far. */
    @Test
    void aLargeFileOfAnotherKindIsRefusedByItsHead() {
        assertThatThrownBy(() -> read("x,y,height\n" + "0,0,0.125\n".repeat(30_000) + "b = " + "[".repeat(60_000)))
                .hasMessageContaining("line 1: cannot read `x,y,height`");
    }

    @Test
    void textCopiedWithItsMarkdownIsToldWhatToDelete() {
        assertThatThrownBy(() -> read("```toml\n" + CLEAN + "```"))
                .hasMessageContainingAll("line 1", "Delete this line");
    }

    @Test
    void aComplaintStaysShort() {
        for (String text : List.of("k".repeat(9000) + " = 1", "seed = '" + "x".repeat(9000) + "'")) {
            assertThatThrownBy(() -> read(text)).message().hasSizeLessThan(400);
        }
    }

    @Test
    void whatIsNoSceneIsRefused() throws IOException {
        assertThatThrownBy(() -> read("seed = " + "[\n".repeat(60_000)))
                .hasMessageContainingAll("scene.toml", "nested too deeply");
        assertThatThrownBy(() -> read(" ".repeat(17 << 20))).hasMessageContaining("the limit is 16 MiB");
        Path wide = Files.writeString(folder.resolve("wide.toml"), CLEAN, UTF_16);
        assertThatThrownBy(() -> Scene.read(wide)).hasMessageContaining("saved as UTF-8");
    }

    private Scene read(String text) throws IOException {
        return Scene.read(Files.writeString(folder.resolve("scene.toml"), text));
    }
}

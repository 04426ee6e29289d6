package dev.ripplewing.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Pictures;
import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar, and the script that starts it. */
@GpuTest
class JarTest {
    @TempDir
    Path folder;

    @Test
    void itHoldsTheNativesOfSixPlatformsAndNoShaderCompiler() throws IOException {
        try (JarFile jar = new JarFile(Program.JAR.toFile())) {
            List<String> names = jar.stream().map(ZipEntry::getName).toList();
            for (String platform : List.of("(linux/%s/.*%s.so)", "(windows/%s/.*%s.dll)", "(macos/%s/.*%s.dylib)")) {
                for (String processor : List.of("x64", "arm64")) {
                    for (String library : List.of("lwjgl", "vma", "stb", "glfw", "nuklear")) {
                        assertThat(names).anyMatch(name -> name.matches(platform.formatted(processor, library)));
                    }
                }
            }
            assertThat(names)
                    .filteredOn(name -> name.endsWith("libMoltenVK.dylib"))
                    .hasSize(2)
                    .as("MoltenVK has Vulkan 1.3 from its own 1.3.0 on")
                    .allMatch(name -> holds(jar, name, "\0(1\\.([3-9]|\\d\\d)\\.\\d+)\0"));
            assertThat(names).noneMatch(name -> name.contains("shaderc") || name.contains("spvc"));
            assertThat(jar.isMultiRelease()).isTrue();
        }
    }

    @Test
    void itRendersWithoutDisplayGlfwOrAwtAndTheSameInAnyLocale() {
        for (String language : List.of("en", "de", "tr")) {
            Program.Outcome outcome = render(language + ".png")
                    .withoutEnv("DISPLAY", "WAYLAND_DISPLAY")
                    .jvmOption("-Duser.language=" + language)
                    .jvmOption("-Dorg.lwjgl.glfw.libname=absent")
                    .jvmOption("--limit-modules=java.base,java.xml,java.logging,jdk.unsupported")
                    .run();
            assertThat(outcome.err()).isEmpty();
            assertThat(outcome.status()).isZero();
            assertThat(folder.resolve(language + ".png")).hasSameBinaryContentAs(folder.resolve("en.png"));
        }
    }

    @Test
    void withNoDriverItSaysWhatToInstall() throws IOException {
        String none = folder.resolve("none.json").toString();
        assertCannotRun(
                render("old.png").env("VK_DRIVER_FILES", none).env("VK_ICD_FILENAMES", none), "mesa-vulkan-drivers");
    }

    @Test
    void withNoLoaderItSaysWhatToInstall() throws IOException {
        assertCannotRun(render("old.png").jvmOption("-Dorg.lwjgl.vulkan.libname=absent"), "libvulkan1");
    }

    @Test
    void withNoPlaceToRunItsLibrariesFromItSaysHowToNameOne() throws IOException {
        assertCannotRun(render("old.png").jvmOption("-Dorg.lwjgl.libname=absent"), "SharedLibraryExtractPath=DIR");
    }

    @Test
    void itUnpacksItsLibrariesWhereNoRunningCopyDoes() throws IOException {
        String name = "ripplewing-" + System.getProperty("user.name");
        Program devices = Program.jar("devices").jvmOption("-Djava.io.tmpdir=" + folder);
        try (FileChannel otherCopy = FileChannel.open(folder.resolve(name + "-0.lock"), CREATE, WRITE)) {
            assertThat(otherCopy.tryLock()).isNotNull();
            assertThat(devices.run().status()).isZero();
            assertThat(folder.resolve(name + "-0")).doesNotExist();
            assertThat(folder.resolve(name + "-1")).isDirectoryRecursivelyContaining("glob:**/liblwjgl.so");
        }
        assertThat(devices.run().status()).isZero();
        assertThat(folder.resolve(name + "-0")).isDirectoryRecursivelyContaining("glob:**/liblwjgl.so");
    }

    /** Java takes the encoding of file names from the locale, so the shell makes these. */
    @Test
    void fileNamesMayHoldSpacesAccentsAndChinese() {
        String script = "d=$(printf 'm\\303\\244ine \\346\\261\\240'); \"$@\" --out \"$d/$d.png\""
                + " && printf 'picture.file = \"%s.png\"' \"$d\" >\"$d/$d.toml\""
                + " && \"$@\" --scene \"$d/$d.toml\" --out again.png";
        Program.Outcome outcome = Program.jar(
                        "render", "--scene", "classic", "--set", "water.grid=[8,8]", "--size", "8x8")
                .under("bash", "-c", script, "bash")
                .env("LC_ALL", "C.UTF-8")
                .in(folder)
                .run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(folder.resolve("again.png")).isNotEmptyFile();
    }

    @Test
    void inAnAsciiLocaleRelativePathsStayInAWorkingFolderWithAccents() throws IOException {
        Pictures.save(folder.resolve("in.png"), Pictures.paint(4, 4, (x, y, channel) -> 255));
        Files.writeString(folder.resolve("s.toml"), "water = {grid = [8, 8], shore = 'in.png'}");
        String script = "d=$(printf 'm\\303\\244ine'); mkdir $d && mv in.png s.toml $d && cd $d && \"$@\""
                + " && mv * .. && cd .. && rmdir $d";
        String line = "render --scene s.toml --set picture.file=in.png --frames 0..0 --out a.gif --height-out h/%d.npy";
        Program.Outcome outcome = Program.jar(line.split(" "))
                .under("bash", "-c", script, "bash")
                .env("LC_ALL", "C")
                .in(folder)
                .run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.png", "s.toml", "a.gif", "h");
    }

    /** JDK 17 names the console's encoding in the first property, and later ones in the second. */
    @Test
    void messagesAreInTheConsolesEncodingAndNotInJavasDefault() {
        Program.Outcome outcome = Program.jar("render", "--out=a.png")
                .jvmOption("-Dsun.stderr.encoding=UTF-8")
                .jvmOption("-Dstderr.encoding=UTF-8")
                .jvmOption("-Dfile.encoding=ISO-8859-1")
                .under("bash", "-c", "\"$@\" --size $(printf '\\303\\244')", "bash")
                .env("LC_ALL", "C.UTF-8")
                .in(folder)
                .run();
        assertThat(outcome.err()).contains("--size \u00E4");
    }

    @Test
    void anAccentInAnAsciiLocaleIsRefusedWithTheFix() {
        for (String flags : List.of("--out $n", "--out a.png --scene $n", "--out a.png --set picture.file=$n")) {
            Program.Outcome outcome = Program.jar("render")
                    .under("bash", "-c", "n=$(printf '\\303\\244.png'); \"$@\" " + flags, "bash")
                    .env("LC_ALL", "C")
                    .in(folder)
                    .run();
            assertThat(outcome.err()).contains("LC_ALL=C.UTF-8").doesNotContain("Exception");
            assertThat(outcome.status()).isEqualTo(2);
        }
    }

    @Test
    void withNoValidationLayerItSaysWhatToInstall() throws IOException {
        assertCannotRun(render("old.png").env("VK_LAYER_PATH", folder.toString()), "vulkan-validationlayers");
    }

    @Test
    void theScriptKeepsTheWorkingFolderAndDrawsToAFileWithNoDisplay() throws IOException {
        Files.writeString(folder.resolve("my scene.toml"), "water.grid = [16, 16]");
        String script = Path.of("tools", "run").toAbsolutePath().toString();
        Program.Outcome outcome = Program.command(script, "--scene", "my scene.toml", "--size", "32x18")
                .in(folder)
                .withoutEnv("DISPLAY", "WAYLAND_DISPLAY")
                .run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(outcome.out())
                .contains(folder.toRealPath().resolve("ripplewing-showcase.png").toString());
        assertThat(folder.resolve("ripplewing-showcase.png")).isNotEmptyFile();
    }

    private static boolean holds(JarFile jar, String name, String pattern) {
        try (InputStream in = jar.getInputStream(jar.getEntry(name))) {
            return Pattern.compile(pattern)
                    .matcher(new String(in.readAllBytes(), ISO_8859_1))
                    .find();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Program render(String out) {
        String line = "render --validate --scene classic --set water.grid=[64,64] --set water.kernel=PLAIN"
                + " --time 0.75 --size 48x27 --out " + out;
        return Program.jar(line.split(" ")).in(folder);
    }

    private void assertCannotRun(Program program, String advice) throws IOException {
        Files.writeString(folder.resolve("old.png"), "precious");
        Program.Outcome outcome = program.run();
        assertThat(outcome.err()).contains("ripplewing: ", advice).doesNotContain("Exception", "\tat ");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(folder.resolve("old.png")).hasContent("precious");
    }
}

package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.ripplewing.media.ImageFiles;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.testing.GpuTest;
import dev.ripplewing.testing.Program;
import dev.ripplewing.testing.Rig;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library on the versions of LWJGL that engines pin. The checks profile copies them to target/older-lwjgl. */
@GpuTest
class OlderLwjglTest {
    /** The modules that come with the library. */
    private static final String LIBRARY_MODULES = "org\\.lwjgl(\\.(system|vulkan|util\\.vma|stb).*)?";

    private static final String APPLICATION_PACKAGES = "dev\\.ripplewing\\.(window|overlay|demo|bench|cli).*";

    /** Calls that the library makes only where they exist, or whose absence it explains. */
    private static final String GUARDED = ".*(VkLayerSetting|vkGetPhysicalDeviceProperties2KHR|stbir_resize).*";

    /** A new call can link to an overload that is new: {@code memFree(ByteBuffer)} needs a cast to {@code Buffer}. */
    @Test
    void everyCallOfTheLibraryExistsInBoth() throws IOException {
        List<CodeUnitAccessTarget> calls = new ClassFileImporter()
                .importPath(Path.of("target", "classes", "dev")).stream()
                        .filter(it -> !it.getPackageName().matches(APPLICATION_PACKAGES))
                        .flatMap(it -> it.getCodeUnitAccessesFromSelf().stream())
                        .map(it -> (CodeUnitAccessTarget) it.getTarget())
                        .filter(it -> it.getOwner().getPackageName().matches(LIBRARY_MODULES))
                        .filter(it -> !it.getFullName().matches(GUARDED))
                        .distinct()
                        .toList();
        assertThat(calls).hasSizeGreaterThan(300);
        for (String version : List.of("3.3.3", "3.3.6")) {
            List<URL> urls = new ArrayList<>();
            for (Path jar : jars("lwjgl*-" + version + ".jar")) {
                urls.add(jar.toUri().toURL());
            }
            try (var loader = new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
                assertThat(calls.stream().filter(it -> !exists(it, loader)).map(CodeUnitAccessTarget::getFullName))
                        .as("calls that LWJGL %s lacks", version)
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"3.3.3", "3.3.6"})
    void itDrawsTheSamePicture(String version, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("frame.png");
        Program.Outcome outcome = drawWith(jars("*-" + version + "*.jar"), file).run();
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(ImageFiles.read(file, 64).rgba()).isEqualTo(Draw.frame().rgba());
    }

    /** What Maven resolves for a program whose engine brings the core module alone. */
    @Test
    void aMixtureIsNamedWithItsFixAndNotCalledAMissingDriver(@TempDir Path folder) throws IOException {
        Program.Outcome outcome =
                drawWith(jars("lwjgl-3.3.6*.jar"), folder.resolve("frame.png")).run();
        assertThat(outcome.err())
                .contains("lwjgl 3.3.6, lwjgl-vulkan 3.4", "enforcedPlatform(\"org.lwjgl:lwjgl-bom:3.3.6\")")
                .doesNotContain("driver");
    }

    /** Lavapipe's extensions overflow a stack of 16 KiB, as NVIDIA's do the default one. */
    @Test
    void aStackThatTheExtensionsOverflowIsNamedWithItsFix(@TempDir Path folder) throws IOException {
        Program program = drawWith(jars("*-3.3.6*.jar"), folder.resolve("frame.png"));
        assertThat(program.jvmOption("-Dorg.lwjgl.system.stackSize=16").run().err())
                .contains("Start Java with -Dorg.lwjgl.system.stackSize=256");
    }

    static final class Draw {
        private Draw() {}

        public static void main(String[] args) {
            OutputFiles.writePng(Path.of(args[0]), frame());
        }

        static Pixels frame() {
            return Rig.picture(
                    Rig.with(Scene.preset("classic"), "water.grid=[32,32]", "view.quality=low"), 0.1, 32, 18);
        }
    }

    /** The jars come first on the class path, and so hide ours. */
    private static Program drawWith(List<Path> jars, Path file) {
        List<String> classPath =
                new ArrayList<>(jars.stream().map(Path::toString).toList());
        classPath.add(System.getProperty("java.class.path"));
        return Program.javaOn(String.join(File.pathSeparator, classPath), Draw.class.getName(), file.toString());
    }

    private static List<Path> jars(String glob) throws IOException {
        List<Path> jars = new ArrayList<>();
        try (var found = Files.newDirectoryStream(Path.of("target", "older-lwjgl"), glob)) {
            found.forEach(jars::add);
        }
        assertThat(jars).isNotEmpty();
        return jars;
    }

    private static boolean exists(CodeUnitAccessTarget call, ClassLoader loader) {
        List<String> parameters =
                call.getRawParameterTypes().stream().map(JavaClass::getName).toList();
        try {
            Class<?> owner = Class.forName(call.getOwner().getName(), false, loader);
            Stream<? extends Executable> candidates = call.getName().equals("<init>")
                    ? Arrays.stream(owner.getDeclaredConstructors())
                    : Arrays.stream(owner.getMethods()).filter(it -> sameNameAndResult(it, call));
            return candidates.anyMatch(it -> Arrays.stream(it.getParameterTypes())
                    .map(Class::getName)
                    .toList()
                    .equals(parameters));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static boolean sameNameAndResult(Method method, CodeUnitAccessTarget call) {
        return method.getName().equals(call.getName())
                && method.getReturnType()
                        .getName()
                        .equals(call.getRawReturnType().getName());
    }
}

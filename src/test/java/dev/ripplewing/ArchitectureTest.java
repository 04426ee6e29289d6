package dev.ripplewing;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.ripplewing";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    /** A package may use those in later rows, and none in its own. The root package has the empty name. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("cli"),
            Set.of("demo"),
            Set.of("bench", "window"),
            Set.of("overlay"),
            Set.of(""),
            Set.of("render"),
            Set.of("sim"),
            Set.of("ripple", "garden", "backdrop", "level", "distortion", "butterfly", "weather"),
            Set.of("water", "body"),
            Set.of("basin"),
            Set.of("view", "mesh", "opengl"),
            Set.of("media"),
            Set.of("gpu", "scene"));

    private static final Set<String> PUBLIC = Set.of("", "scene", "media");

    @Test
    void thePublicApiShowsNoInternalType() {
        assertThat(PRODUCT.stream()
                        .filter(type -> PUBLIC.contains(part(type))
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getMembers().stream())
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(member -> member.getAllInvolvedRawTypes().stream()
                                .anyMatch(type ->
                                        type.getPackageName().startsWith(ROOT) && !PUBLIC.contains(part(type)))))
                .isEmpty();
    }

    /** So there is no second way to play an effect: the demo has the classes that a host gets. */
    @Test
    void onlyTheWorldBuildsTheSimulations() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT, ROOT + ".render", ROOT + ".demo", ROOT + ".cli")
                .should()
                .callConstructorWhere(target(owner(nameMatching(".*\\.(Ripples|Flock)"))))
                .check(PRODUCT);
    }

    @Test
    void importsPointOneWay() {
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                        .filter(use -> !part(use.getOriginClass()).equals(part(use.getTargetClass())))
                        .filter(use -> layer(use.getOriginClass()) >= layer(use.getTargetClass())))
                .isEmpty();
    }

    /** Each takes a typed record instead, which {@code sim} or {@code render} makes. */
    @Test
    void noEffectKnowsOfScenesOrSettings() {
        int first = LAYERS.indexOf(Set.of("sim")) + 1;
        assertThat(PRODUCT.stream()
                        .filter(type -> layer(type) >= first && !PUBLIC.contains(part(type)))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> Set.of("Scene", "Setting")
                                .contains(use.getTargetClass().getSimpleName())))
                .isEmpty();
    }

    /** AWT and ImageIO hang GLFW on macOS. */
    @Test
    void nothingUsesAwt() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax.imageio..", "javax.swing..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowTouchesGlfw() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".window..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl.glfw..")
                .check(PRODUCT);
    }

    @Test
    void scenesAndFilesKnowNothingOfVulkan() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + ".scene..", ROOT + ".media..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl.vulkan..", ROOT + ".gpu..")
                .check(PRODUCT);
    }

    private static String part(JavaClass type) {
        return type.getPackageName().substring(ROOT.length()).replaceFirst("^\\.(\\w+).*", "$1");
    }

    private static int layer(JavaClass type) {
        return IntStream.range(0, LAYERS.size())
                .filter(row -> LAYERS.get(row).contains(part(type)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("give " + type.getPackageName() + " its place in LAYERS"));
    }
}

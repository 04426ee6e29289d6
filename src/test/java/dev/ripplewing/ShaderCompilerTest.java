package dev.ripplewing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderCompilerTest {
    @Test
    void eachErrorFailsTheBuildWithItsFileAndLine(@TempDir Path source, @TempDir Path out) throws IOException {
        Files.createDirectory(source.resolve("effect"));
        Files.writeString(source.resolve("effect/good.comp"), "#version 450\nvoid main() {}\n");
        Files.writeString(source.resolve("effect/bad.comp"), "#version 450\nvoid main() {\n    oops = 1;\n}\n");
        Files.writeString(source.resolve("shared.glsl"), "// A comment.\nfloat f() { return slip; }\n");
        Files.writeString(source.resolve("user.frag"), "#version 450\n#include \"shared.glsl\"\nvoid main() {}\n");
        Files.writeString(source.resolve("lost.vert"), "#version 450\n#include \"gone.glsl\"\nvoid main() {}\n");

        Program.Outcome outcome = Program.java("tools/shaders/CompileShaders.java", source.toString(), out.toString())
                .run();
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("effect/bad.comp:3:", "oops", "shared.glsl:2:", "lost.vert:2:", "gone.glsl");
        assertThat(out.resolve("effect/good.comp.spv")).exists();
        assertThat(out.resolve("effect/bad.comp.spv")).doesNotExist();
    }
}

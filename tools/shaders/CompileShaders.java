package shaders;

import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.shaderc.Shaderc.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/**
 * Compiles every shader under one folder to SPIR-V in another. Maven runs it as {@code CompileShaders SOURCE OUT}.
 * An {@code #include} names its file from the top of SOURCE. The process is short-lived, so nothing is freed.
 */
@NullMarked
public final class CompileShaders {
    private static final Map<String, Integer> STAGES = Map.of(
            "vert", shaderc_vertex_shader,
            "frag", shaderc_fragment_shader,
            "comp", shaderc_compute_shader);

    private final long compiler = shaderc_compiler_initialize();
    private final long options = shaderc_compile_options_initialize();

    private CompileShaders(Path root) {
        // SPIR-V 1.5: from 1.6 on, a driver may vary the subgroup size without being asked.
        shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, shaderc_env_version_vulkan_1_2);
        shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
        // Keeps member names, for the block layout test and for frame debuggers.
        shaderc_compile_options_set_generate_debug_info(options);
        // Java binds by position, so a binding must stay even if nothing reads it.
        shaderc_compile_options_set_preserve_bindings(options, true);
        shaderc_compile_options_set_warnings_as_errors(options);
        shaderc_compile_options_set_include_callbacks(
                options,
                ShadercIncludeResolve.create((user, name, type, from, depth) -> include(root, memUTF8(name))),
                ShadercIncludeResultRelease.create((user, result) -> {}),
                NULL);
    }

    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]);
        List<Path> sources;
        try (Stream<Path> files = Files.walk(root)) {
            sources = files.filter(Files::isRegularFile).sorted().toList();
        }
        CompileShaders shaders = new CompileShaders(root);
        boolean allCompiled = true;
        for (Path source : sources) {
            String name = root.relativize(source).toString().replace('\\', '/');
            Integer stage = STAGES.get(name.substring(name.lastIndexOf('.') + 1));
            if (stage != null) {
                allCompiled &= shaders.compile(source, name, stage, Path.of(args[1], name + ".spv"));
            }
        }
        System.exit(allCompiled ? 0 : 1);
    }

    private boolean compile(Path source, String name, int stage, Path out) throws IOException {
        ByteBuffer text = memUTF8(Files.readString(source), false);
        long result = shaderc_compile_into_spv(compiler, text, stage, memUTF8(name), memUTF8("main"), options);
        if (shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
            System.err.print(shaderc_result_get_error_message(result));
            return false;
        }
        ByteBuffer spirv = Objects.requireNonNull(shaderc_result_get_bytes(result));
        byte[] bytes = new byte[spirv.remaining()];
        spirv.get(bytes);
        Files.createDirectories(out.resolveSibling(""));
        Files.write(out, bytes);
        return true;
    }

    /** An empty name tells shaderc that the content is an error message. */
    private static long include(Path root, String name) {
        ShadercIncludeResult result = ShadercIncludeResult.calloc();
        try {
            result.content(memUTF8(Files.readString(root.resolve(name)), false)).source_name(memUTF8(name, false));
        } catch (IOException e) {
            result.content(memUTF8("cannot read " + root.resolve(name), false)).source_name(memUTF8("", false));
        }
        return result.address();
    }
}

package dev.ripplewing.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.spvc.Spvc.*;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.spvc.SpvcReflectedResource;

/** The blocks and structs of the compiled shaders, as SPIRV-Cross reads them. */
public final class Spirv {
    private static final Path SHADERS = Path.of("target", "classes", "shaders");

    /** One number of 32 bits. */
    public record Scalar(int offset, boolean real) {
        public double read(ByteBuffer bytes) {
            return real ? bytes.getFloat(offset) : (double) bytes.getInt(offset);
        }
    }

    /**
     * A block, or a struct within one.
     *
     * @param stride its distance from the next in an array; 0 outside one
     * @param members their scalars in order, matrices column by column
     */
    public record Struct(String shader, String name, int stride, Map<String, List<Scalar>> members) {}

    private final List<Struct> structs = new ArrayList<>();
    private final String shader;
    private long compiler;

    private Spirv(String shader) {
        this.shader = shader;
    }

    /** The path of each shader under src/main/glsl. */
    public static List<String> shaders() {
        Path sources = Path.of("src", "main", "glsl");
        try (Stream<Path> files = Files.walk(sources)) {
            return files.map(file -> sources.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches(".*\\.(comp|vert|frag)"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Struct> structs(String shader) {
        try {
            return new Spirv(shader).read(Files.readAllBytes(SHADERS.resolve(shader + ".spv")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Struct> read(byte[] bytes) {
        long context = pointer(out -> spvc_context_create(out));
        ByteBuffer code = memAlloc(bytes.length).put(bytes).flip();
        try (MemoryStack stack = stackPush()) {
            long parsed = pointer(out -> spvc_context_parse_spirv(context, code.asIntBuffer(), bytes.length / 4, out));
            compiler = pointer(out -> spvc_context_create_compiler(
                    context, SPVC_BACKEND_NONE, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, out));
            long resources = pointer(out -> spvc_compiler_create_shader_resources(compiler, out));
            for (int kind : List.of(
                    SPVC_RESOURCE_TYPE_PUSH_CONSTANT,
                    SPVC_RESOURCE_TYPE_UNIFORM_BUFFER,
                    SPVC_RESOURCE_TYPE_STORAGE_BUFFER)) {
                PointerBuffer count = stack.mallocPointer(1);
                long list = pointer(out -> spvc_resources_get_resource_list_for_type(resources, kind, out, count));
                for (int i = 0; i < count.get(0); i++) {
                    struct(
                            SpvcReflectedResource.create(list + (long) i * SpvcReflectedResource.SIZEOF)
                                    .base_type_id(),
                            0);
                }
            }
            return structs;
        } finally {
            memFree(code);
            spvc_context_destroy(context);
        }
    }

    /** Notes a struct and those within it, and returns its scalars. */
    private List<Scalar> struct(int id, int stride) {
        long type = spvc_compiler_get_type_handle(compiler, id);
        Map<String, List<Scalar>> members = new LinkedHashMap<>();
        for (int index = 0; index < spvc_type_get_num_member_types(type); index++) {
            members.put(spvc_compiler_get_member_name(compiler, id, index), member(type, index));
        }
        structs.add(new Struct(shader, spvc_compiler_get_name(compiler, id), stride, members));
        return members.values().stream().flatMap(List::stream).toList();
    }

    /** An array without a length counts as one element long. */
    private List<Scalar> member(long parent, int index) {
        long type = spvc_compiler_get_type_handle(compiler, spvc_type_get_member_type(parent, index));
        boolean array = spvc_type_get_num_array_dimensions(type) > 0;
        int length =
                array && spvc_type_array_dimension_is_literal(type, 0) ? spvc_type_get_array_dimension(type, 0) : 1;
        int stride =
                array ? number(out -> spvc_compiler_type_struct_member_array_stride(compiler, parent, index, out)) : 0;
        int offset = number(out -> spvc_compiler_type_struct_member_offset(compiler, parent, index, out));

        List<Scalar> element = new ArrayList<>();
        if (spvc_type_get_basetype(type) == SPVC_BASETYPE_STRUCT) {
            element.addAll(struct(spvc_type_get_base_type_id(type), stride));
        } else {
            for (int column = 0; column < spvc_type_get_columns(type); column++) {
                int start = column == 0
                        ? 0
                        : column
                                * number(out ->
                                        spvc_compiler_type_struct_member_matrix_stride(compiler, parent, index, out));
                for (int row = 0; row < spvc_type_get_vector_size(type); row++) {
                    element.add(new Scalar(start + 4 * row, spvc_type_get_basetype(type) == SPVC_BASETYPE_FP32));
                }
            }
        }
        List<Scalar> scalars = new ArrayList<>();
        for (int i = 0; i < Math.max(1, length); i++) {
            for (Scalar scalar : element) {
                scalars.add(new Scalar(offset + i * stride + scalar.offset(), scalar.real()));
            }
        }
        return scalars;
    }

    private static long pointer(ToIntFunction<PointerBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer out = stack.mallocPointer(1);
            assertThat(call.applyAsInt(out)).isEqualTo(SPVC_SUCCESS);
            return out.get(0);
        }
    }

    private static int number(ToIntFunction<IntBuffer> call) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer out = stack.mallocInt(1);
            assertThat(call.applyAsInt(out)).isEqualTo(SPVC_SUCCESS);
            return out.get(0);
        }
    }
}

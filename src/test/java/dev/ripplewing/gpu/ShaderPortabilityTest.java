package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.testing.Spirv;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What lavapipe and the validation layer accept, and other drivers get wrong. */
class ShaderPortabilityTest {
    // Numbers from the specifications of SPIR-V and of its instruction set for GLSL.
    private static final int HEADER_WORDS = 5;
    private static final int OP_EXT_INST = 12;
    private static final int OP_TYPE_IMAGE = 25;
    private static final int OP_TYPE_POINTER = 32;
    private static final int OP_CONSTANT = 43;
    private static final int OP_CONSTANT_COMPOSITE = 44;
    private static final int OP_VARIABLE = 59;
    private static final int OP_ARRAY_LENGTH = 68;
    private static final int OP_DECORATE = 71;
    private static final int SMOOTH_STEP = 49;
    private static final int STORAGE_IMAGE = 2;
    private static final Set<Integer> READONLY_OR_WRITEONLY = Set.of(24, 25);
    private static final Set<Integer> ONE_CHANNEL_OF_32_BITS = Set.of(3, 24, 33);

    /** Under push descriptors, MoltenVK gives 0. */
    @Test
    void noShaderAsksForTheLengthOfABuffer() {
        assertThat(shadersWhere(code -> code.all(OP_ARRAY_LENGTH).findAny().isPresent()))
                .isEmpty();
    }

    /** The first tier of Metal's read-write textures, which Intel Macs have, takes no other format. */
    @Test
    void anImageThatIsBothReadAndWrittenHasOneChannelOf32Bits() {
        assertThat(shadersWhere(code -> !readWriteFormats(code).allMatch(ONE_CHANNEL_OF_32_BITS::contains)))
                .isEmpty();
    }

    /** GLSL leaves the result undefined. The compiler has inlined every function, so constants passed to one show too. */
    @Test
    void noSmoothstepHasReversedConstantEdges() {
        assertThat(shadersWhere(code -> edgeGaps(code).anyMatch(gap -> gap > 0)))
                .hasSizeGreaterThan(10);
        assertThat(shadersWhere(code -> edgeGaps(code).anyMatch(gap -> gap <= 0)))
                .isEmpty();
    }

    /** In these folders angles come from clocks and random numbers, and Vulkan is precise only from -pi to pi. */
    @Test
    void sinesAndCosinesGoThroughTrigGlsl() throws IOException {
        for (String folder : List.of("butterfly", "distortion", "view")) {
            try (Stream<Path> files = Files.list(Path.of("src", "main", "glsl", folder))) {
                for (Path file : files.toList()) {
                    assertThat(Files.readAllLines(file)).as("%s", file).noneMatch(line -> line.replaceAll("//.*", "")
                            .matches(".*\\b(sin|cos)\\(.*"));
                }
            }
        }
    }

    private static Stream<Integer> readWriteFormats(Code code) {
        Map<Integer, Integer> formatOfType = new HashMap<>();
        code.all(OP_TYPE_IMAGE)
                .filter(image -> image.get(6) == STORAGE_IMAGE)
                .forEach(image -> formatOfType.put(image.get(0), image.get(7)));
        code.all(OP_TYPE_POINTER)
                .filter(pointer -> formatOfType.containsKey(pointer.get(2)))
                .forEach(pointer -> formatOfType.put(pointer.get(0), formatOfType.get(pointer.get(2))));
        List<Integer> oneWay = code.all(OP_DECORATE)
                .filter(decoration -> READONLY_OR_WRITEONLY.contains(decoration.get(1)))
                .map(decoration -> decoration.get(0))
                .toList();
        return code.all(OP_VARIABLE)
                .filter(variable -> formatOfType.containsKey(variable.get(0)) && !oneWay.contains(variable.get(1)))
                .map(variable -> formatOfType.get(variable.get(0)));
    }

    /** The second edge less the first, where both are constant. A vector's first component stands for it. */
    private static Stream<Float> edgeGaps(Code code) {
        Map<Integer, Float> constants = new HashMap<>();
        code.all(OP_CONSTANT).forEach(it -> constants.put(it.get(1), Float.intBitsToFloat(it.get(2))));
        code.all(OP_CONSTANT_COMPOSITE)
                .filter(it -> constants.containsKey(it.get(2)))
                .forEach(it -> constants.put(it.get(1), constants.get(it.get(2))));
        return code.all(OP_EXT_INST)
                .filter(call -> call.get(3) == SMOOTH_STEP)
                .filter(call -> constants.containsKey(call.get(4)) && constants.containsKey(call.get(5)))
                .map(call -> constants.get(call.get(5)) - constants.get(call.get(4)));
    }

    private static List<String> shadersWhere(Predicate<Code> test) {
        return Spirv.shaders().stream().filter(name -> test.test(Code.of(name))).toList();
    }

    /** The operands of a shader's instructions, by opcode. */
    private record Code(Map<Integer, List<IntBuffer>> operands) {
        static Code of(String shader) {
            IntBuffer words = ByteBuffer.wrap(Shader.load(shader))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            Map<Integer, List<IntBuffer>> operands = new HashMap<>();
            for (int at = HEADER_WORDS; at < words.limit(); at += words.get(at) >>> 16) {
                operands.computeIfAbsent(words.get(at) & 0xFFFF, opcode -> new ArrayList<>())
                        .add(words.slice(at + 1, (words.get(at) >>> 16) - 1));
            }
            return new Code(operands);
        }

        Stream<IntBuffer> all(int opcode) {
            return operands.getOrDefault(opcode, List.of()).stream();
        }
    }
}

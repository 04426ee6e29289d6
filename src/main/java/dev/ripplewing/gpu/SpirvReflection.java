package dev.ripplewing.gpu;

import static org.lwjgl.vulkan.VK10.*;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Reads a shader's bindings and workgroup size from its SPIR-V, so that Java never repeats them. */
final class SpirvReflection {
    // Numbers from the SPIR-V specification.
    private static final int HEADER_WORDS = 5;
    private static final int OP_EXECUTION_MODE = 16;
    private static final int OP_TYPE_IMAGE = 25;
    private static final int OP_TYPE_SAMPLED_IMAGE = 27;
    private static final int OP_TYPE_POINTER = 32;
    private static final int OP_CONSTANT = 43;
    private static final int OP_SPEC_CONSTANT = 50;
    private static final int OP_SPEC_CONSTANT_COMPOSITE = 51;
    private static final int OP_VARIABLE = 59;
    private static final int OP_DECORATE = 71;
    private static final int MODE_LOCAL_SIZE = 17;
    private static final int DECORATION_SPEC_ID = 1;
    private static final int DECORATION_BUILT_IN = 11;
    private static final int DECORATION_BINDING = 33;
    private static final int BUILT_IN_WORKGROUP_SIZE = 25;
    private static final int STORAGE_UNIFORM = 2;
    private static final int STORAGE_BUFFER = 12;

    /** The descriptor type at each binding. */
    final Map<Integer, Integer> bindings = new TreeMap<>();

    int groupWidth = 1;
    int groupHeight = 1;

    // Indexed by SPIR-V id. For a type, `value` is the descriptor type that it needs.
    private final int[] value;
    private final int[] binding;
    private final int[] specId;
    private int workgroupSizeId = -1;

    SpirvReflection(IntBuffer code, int[] constants) {
        int idCount = code.get(3);
        value = new int[idCount];
        binding = new int[idCount];
        specId = new int[idCount];
        Arrays.fill(binding, -1);
        for (int at = HEADER_WORDS; at < code.limit(); at += code.get(at) >>> 16) {
            read(code.get(at) & 0xFFFF, code.slice(at + 1, (code.get(at) >>> 16) - 1), constants);
        }
    }

    /** One pass is enough: SPIR-V puts decorations first, and defines each type and constant before its use. */
    private void read(int opcode, IntBuffer operands, int[] constants) {
        switch (opcode) {
            case OP_EXECUTION_MODE -> {
                if (operands.get(1) == MODE_LOCAL_SIZE) {
                    groupWidth = operands.get(2);
                    groupHeight = operands.get(3);
                }
            }
            case OP_DECORATE -> decorate(operands);
            case OP_TYPE_IMAGE -> value[operands.get(0)] = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
            case OP_TYPE_SAMPLED_IMAGE -> value[operands.get(0)] = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
            case OP_TYPE_POINTER ->
                value[operands.get(0)] = switch (operands.get(1)) {
                    case STORAGE_UNIFORM -> VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
                    case STORAGE_BUFFER -> VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
                    default -> value[operands.get(2)];
                };
            case OP_CONSTANT -> value[operands.get(1)] = operands.get(2);
            case OP_SPEC_CONSTANT -> {
                int id = specId[operands.get(1)];
                value[operands.get(1)] = id < constants.length ? constants[id] : operands.get(2);
            }
            case OP_SPEC_CONSTANT_COMPOSITE -> {
                if (operands.get(1) == workgroupSizeId) {
                    groupWidth = value[operands.get(2)];
                    groupHeight = value[operands.get(3)];
                }
            }
            case OP_VARIABLE -> {
                if (binding[operands.get(1)] >= 0) {
                    bindings.put(binding[operands.get(1)], value[operands.get(0)]);
                }
            }
            default -> {}
        }
    }

    private void decorate(IntBuffer operands) {
        int target = operands.get(0);
        int decoration = operands.get(1);
        if (decoration == DECORATION_BINDING) {
            binding[target] = operands.get(2);
        } else if (decoration == DECORATION_SPEC_ID) {
            specId[target] = operands.get(2);
        } else if (decoration == DECORATION_BUILT_IN && operands.get(2) == BUILT_IN_WORKGROUP_SIZE) {
            workgroupSizeId = target;
        }
    }
}

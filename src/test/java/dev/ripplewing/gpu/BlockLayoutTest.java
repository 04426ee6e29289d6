package dev.ripplewing.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.ripplewing.testing.Spirv;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.*;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Java cannot share a header with GLSL. So each {@link Block} is a record named as its GLSL block or struct, with a
 * component named as each member. This fills it with distinct numbers and looks for them where the SPIR-V says.
 */
class BlockLayoutTest {
    private static final List<Spirv.Struct> STRUCTS = Spirv.shaders().stream()
            .flatMap(shader -> Spirv.structs(shader).stream())
            .toList();

    /** Every number handed out so far, in order. */
    private final List<Double> numbers = new ArrayList<>();

    static Stream<Class<?>> blocks() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.ripplewing").stream()
                        .filter(type -> type.isAssignableTo(Block.class) && !type.isInterface())
                        .map(JavaClass::reflect);
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void eachComponentLandsOnTheMemberOfItsName(Class<?> type) throws ReflectiveOperationException {
        assertThat(type).isRecord();
        Map<String, List<Double>> components = new LinkedHashMap<>();
        ByteBuffer bytes = ByteBuffer.allocate(4096).order(ByteOrder.nativeOrder());
        ((Block) fillRecord(type, components)).writeTo(bytes);

        assertThat(structsFor(type))
                .as("GLSL blocks named " + type.getSimpleName())
                .isNotEmpty();
        for (Spirv.Struct struct : structsFor(type)) {
            assertThat(struct.members().keySet())
                    .as(struct.shader())
                    .containsExactlyInAnyOrderElementsOf(components.keySet());
            struct.members().forEach((name, scalars) -> {
                assertThat(scalars.stream().map(scalar -> scalar.read(bytes)))
                        .as("%s in %s", name, struct.shader())
                        .startsWith(components.get(name).toArray(Double[]::new));
                assertThat(scalars).as("bytes written").allMatch(scalar -> scalar.offset() < bytes.position());
            });
            if (struct.stride() > 0) {
                assertThat(bytes.position())
                        .as("array stride in " + struct.shader())
                        .isEqualTo(struct.stride());
            }
        }
    }

    /** Two effects may use one name, so the folder named as the record's package comes first. */
    private static List<Spirv.Struct> structsFor(Class<?> type) {
        String folder = type.getPackageName().replace("dev.ripplewing.", "").replace('.', '/') + "/";
        List<Spirv.Struct> named = STRUCTS.stream()
                .filter(it -> it.name().equals(type.getSimpleName()))
                .toList();
        List<Spirv.Struct> near =
                named.stream().filter(it -> it.shader().startsWith(folder)).toList();
        return near.isEmpty() ? named : near;
    }

    private Object fillRecord(Class<?> type, Map<String, List<Double>> components) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            int first = numbers.size();
            values.add(fill(component.getGenericType()));
            components.put(component.getName(), List.copyOf(numbers.subList(first, numbers.size())));
        }
        Constructor<?> canonical = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new));
        canonical.setAccessible(true);
        return canonical.newInstance(values.toArray());
    }

    private Object fill(Type generic) throws ReflectiveOperationException {
        if (generic instanceof ParameterizedType list && list.getRawType() == List.class) {
            return List.of(fill(list.getActualTypeArguments()[0]), fill(list.getActualTypeArguments()[0]));
        }
        Class<?> type = (Class<?>) generic;
        if (type.isRecord()) {
            return fillRecord(type, new HashMap<>());
        }
        return switch (type.getSimpleName()) {
            case "int" -> (int) next();
            case "float" -> next();
            case "double" -> (double) next();
            case "boolean" -> numbers.add(1.0);
            case "Vector2f", "Vector2fc" -> new Vector2f(next(), next());
            case "Vector3f", "Vector3fc" -> new Vector3f(next(), next(), next());
            case "Vector4f", "Vector4fc" -> column();
            case "Matrix4f", "Matrix4fc" -> new Matrix4f(column(), column(), column(), column());
            default -> throw new AssertionError("teach this test to fill a " + type);
        };
    }

    private Vector4f column() {
        return new Vector4f(next(), next(), next(), next());
    }

    private float next() {
        numbers.add(numbers.size() + 2.0);
        return numbers.get(numbers.size() - 1).floatValue();
    }
}

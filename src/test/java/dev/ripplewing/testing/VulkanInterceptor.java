package dev.ripplewing.testing;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memASCII;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.nffi_call;

import java.lang.invoke.MethodHandles;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.libffi.FFICIF;
import org.lwjgl.system.libffi.FFIType;
import org.lwjgl.vulkan.VK;

/**
 * Stands between this process and the Vulkan loader, so that a test can answer in the driver's place. It sees the memory
 * allocator's calls too. It must be installed before Vulkan is first used, so it needs a process of its own.
 */
public final class VulkanInterceptor {
    /** Gets each intercepted call. It must not throw: native code is below it. */
    public interface Listener {
        long call(String function, long[] arguments, LongSupplier driver);
    }

    private static final int WORDS = 8;
    private static final FFICIF SIGNATURE = APIUtil.apiCreateCIF(
            ffi_type_pointer, Collections.nCopies(WORDS, ffi_type_pointer).toArray(FFIType[]::new));

    /** On 64-bit Linux this fits any function of up to eight integers and pointers: it ignores those it lacks. */
    public interface AnyFunction extends CallbackI {
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(AnyFunction.class, MethodHandles.lookup(), SIGNATURE);

        long invoke(long a, long b, long c, long d, long e, long f, long g, long h);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long arguments) {
            long[] it = new long[WORDS];
            for (int i = 0; i < WORDS; i++) {
                it[i] = memGetAddress(memGetAddress(arguments + (long) i * POINTER_SIZE));
            }
            memPutAddress(result, invoke(it[0], it[1], it[2], it[3], it[4], it[5], it[6], it[7]));
        }
    }

    private final Map<String, Long> hooks = new HashMap<>();
    private final Pattern functions;
    private final Listener listener;

    private VulkanInterceptor(Pattern functions, Listener listener) {
        this.functions = functions;
        this.listener = listener;
    }

    public static void install(String functionPattern, Listener listener) {
        VulkanInterceptor interceptor = new VulkanInterceptor(Pattern.compile(functionPattern), listener);
        SharedLibrary loader = Library.loadNative(VulkanInterceptor.class, "org.lwjgl.vulkan", "libvulkan.so.1");
        Configuration.VULKAN_EXPLICIT_INIT.set(true);
        VK.create(
                name -> interceptor.intercepted(memASCII(name, name.remaining() - 1), loader.getFunctionAddress(name)));
    }

    private long intercepted(String name, long real) {
        boolean lookup = name.endsWith("ProcAddr");
        if (real == NULL || !(lookup || functions.matcher(name).matches())) {
            return real;
        }
        AnyFunction hook = (a, b, c, d, e, f, g, h) -> {
            long[] arguments = {a, b, c, d, e, f, g, h};
            return lookup
                    ? intercepted(memASCII(b), call(real, arguments))
                    : listener.call(name, arguments, () -> call(real, arguments));
        };
        return hooks.computeIfAbsent(name + real, key -> hook.address());
    }

    private static long call(long function, long[] arguments) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer values = stack.pointers(arguments);
            PointerBuffer places = stack.mallocPointer(WORDS);
            for (int i = 0; i < WORDS; i++) {
                places.put(i, values.address(i));
            }
            PointerBuffer result = stack.callocPointer(1);
            nffi_call(SIGNATURE.address(), function, result.address(), places.address());
            return result.get(0);
        }
    }
}

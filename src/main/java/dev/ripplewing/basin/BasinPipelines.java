package dev.ripplewing.basin;

import dev.ripplewing.gpu.ComputePipeline;
import dev.ripplewing.gpu.Device;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Variants;

/** The solver's shaders, each compiled when it is first needed. Any number of basins may share them. */
public final class BasinPipelines {
    private record Key(String shader, boolean first, boolean second) {}

    private final Variants<Key, ComputePipeline> built;

    public BasinPipelines(Owner owner, Device device) {
        built = new Variants<>(
                key -> new ComputePipeline(owner, device, key.shader(), key.first() ? 1 : 0, key.second() ? 1 : 0));
    }

    /** {@code constants} are the shader's specialization constants, of which it has at most two. */
    ComputePipeline get(String shader, boolean... constants) {
        return built.get(new Key(shader, constants.length > 0 && constants[0], constants.length > 1 && constants[1]));
    }
}

package dev.ripplewing.gpu;

import java.nio.ByteBuffer;

/** The Java side of a shader's push-constant or uniform block. BlockLayoutTest checks each against the SPIR-V. */
public interface Block {
    void writeTo(ByteBuffer out);
}

package dev.ripplewing;

/**
 * A command buffer of yours, lent to the effects from {@link Ripplewing#beginFrame} until {@link Ripplewing#endFrame}.
 *
 * <p>Every method that takes a frame records commands into it. The command buffer must then be outside any render pass
 * or dynamic rendering. Afterwards, bind your pipeline, descriptor sets and index buffer, and set your push constants,
 * viewport and scissor, anew. Only the library implements this interface.
 */
public interface Frame {}

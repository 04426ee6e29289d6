package dev.ripplewing.garden;

import dev.ripplewing.gpu.Target;

/** What a draw's pipeline depends on, beside its shaders. */
record PipelineKey(Viewpoint viewpoint, Target.Formats formats) {}

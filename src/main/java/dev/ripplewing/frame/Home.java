package dev.ripplewing.frame;

import dev.ripplewing.Frame;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.scene.Scene;

/** Where effects live: in a host program, as its {@link Guest}, or in a {@link World} of ours. */
interface Home {
    /** What a {@link Frame} is. */
    record Lent(Commands cmd) implements Frame {}

    /** For a new effect. It is closed with the home. */
    Owner newOwner();

    Commands commands(Frame frame);

    /** Closes an effect's owner once the GPU has finished with it. */
    void retire(Owner owner);

    /** The settings that an effect goes by, when it is given these. */
    Scene adapt(Scene settings);
}

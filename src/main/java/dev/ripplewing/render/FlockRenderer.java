package dev.ripplewing.render;

import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.Wings;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Replaceable;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.gpu.Variants;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.DrawContext;

/** Draws a world's butterflies, with wings for each kind of target that they are drawn into. */
public final class FlockRenderer {
    private final Variants<Target.Formats, Replaceable<Wings>> wings;

    public FlockRenderer(Owner owner) {
        Owner variants = owner.own(new Owner());
        wings = new Variants<>(formats -> new Replaceable<>(variants));
    }

    /** As a pass of its own. Returns whether there were any. */
    public boolean drawPass(Commands cmd, World world, DrawContext context) {
        boolean any = world.butterflies().flock(cmd) != null;
        if (any) {
            cmd.pass("butterflies", () -> draw(cmd, world, context));
        }
        return any;
    }

    /** Over what the context's target holds. */
    void draw(Commands cmd, World world, DrawContext context) {
        Flock flock = world.butterflies().flock(cmd);
        if (flock != null) {
            var spec = new Wings.Spec(
                    flock.kind(),
                    world.scene().get(Butterflies.TEXTURE),
                    context.target().formats());
            wings.get(spec.formats())
                    .get(cmd, spec, it -> Wings.of(it, cmd, spec))
                    .draw(cmd, context, flock, world.butterflies().parameters(), Target.Start.KEEP);
        }
    }
}

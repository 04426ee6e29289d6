package dev.ripplewing.render;

import dev.ripplewing.backdrop.MeshScenery;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.mesh.Bvh;
import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.Scenery;
import java.nio.file.Path;
import java.util.Optional;

/** The user's mesh under a film of water. */
record MeshBackdrop(Model model, Optional<Path> texture) implements BackdropPass.Spec {
    /** A mesh as it was read, with the hierarchy that the pointer picks in. */
    record Model(Path file, Triangles triangles, Bvh bvh) {
        static Model read(Path file) {
            Triangles triangles = ObjFile.read(file);
            return new Model(file, triangles, new Bvh(triangles));
        }
    }

    @Override
    public BackdropPass build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var scenery = new MeshScenery(owner, setUp, initial.scene(), model.triangles(), formats);
        return (cmd, world, context, surface) ->
                scenery.draw(cmd, context, new Scenery.Inputs(surface, other -> {}, null));
    }
}

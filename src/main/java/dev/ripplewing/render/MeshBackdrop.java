package dev.ripplewing.render;

import dev.ripplewing.backdrop.MeshPass;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.mesh.Bvh;
import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.sim.World;
import java.nio.file.Path;

/** The user's mesh under a film of water. */
record MeshBackdrop(MeshPass.Parameters parameters) implements BackdropPass.Spec {
    /** A mesh as it was read, with the hierarchy that the pointer picks in. */
    record Model(Path file, Triangles triangles, Bvh bvh) {
        static Model read(Path file) {
            Triangles triangles = ObjFile.read(file);
            return new Model(file, triangles, new Bvh(triangles));
        }
    }

    @Override
    public BackdropPass.Direct build(Owner owner, Commands setUp, World initial, Target.Formats formats) {
        var pass = new MeshPass(owner, setUp, parameters, formats);
        return (cmd, world, context, surface) -> pass.draw(cmd, context, surface, shading(world.scene()));
    }

    private static MeshPass.Shading shading(Scene scene) {
        return new MeshPass.Shading(
                (float) Mesh.radius(scene), scene.get(Mesh.BUMP).floatValue());
    }
}

package dev.ripplewing.frame;

import dev.ripplewing.garden.GardenPond;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.water.Bvh;
import dev.ripplewing.water.ClassicWater;
import dev.ripplewing.water.MeshWater;
import dev.ripplewing.water.ObjFile;
import dev.ripplewing.water.PictureWater;
import dev.ripplewing.water.Triangles;
import java.nio.file.Path;
import java.util.List;

/** Picks the scenery that a world's settings ask for, and keeps it until they ask for another. */
final class Looks {
    /** Kept apart from its scenery, so that a new texture or quality does not read the file again. */
    private record Model(Triangles triangles, Bvh bvh) {
        static Model read(Path file) {
            Triangles triangles = ObjFile.read(file);
            return new Model(triangles, new Bvh(triangles));
        }
    }

    private final Cached<Scenery> scenery;
    private final Cached<Model> model;

    Looks(Owner owner) {
        scenery = new Cached<>(owner);
        model = new Cached<>(owner);
    }

    Scenery of(Commands cmd, World world, Target.Formats formats) {
        Scene scene = world.scene();
        if (Mesh.shows(scene)) {
            Path file = scene.get(Mesh.FILE).orElseThrow();
            Model mesh = model.get(cmd, file, owner -> Model.read(file));
            world.hand().feel(mesh.bvh());
            return scenery.get(
                    cmd,
                    List.of(formats, mesh, scene.get(Mesh.TEXTURE)),
                    owner -> new MeshWater(owner, cmd, scene, mesh.triangles(), formats));
        }
        model.clear(cmd);
        world.hand().feel(null);
        Path picture = scene.get(Picture.FILE).orElse(null);
        if (picture != null) {
            return scenery.get(cmd, List.of(formats, picture), owner -> new PictureWater(owner, cmd, picture, formats));
        }
        ShoreMap shore = world.shore(cmd);
        Garden garden = world.garden(cmd);
        if (garden != null) {
            return scenery.get(
                    cmd,
                    List.of(formats, garden, scene.get(View.QUALITY)),
                    owner -> new GardenPond(owner, cmd, scene, garden, shore.image(), formats));
        }
        return scenery.get(
                cmd,
                List.of(formats, shore, scene.get(Water.TEXTURE)),
                owner -> new ClassicWater(owner, cmd, scene, shore, formats));
    }
}

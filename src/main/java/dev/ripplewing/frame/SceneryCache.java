package dev.ripplewing.frame;

import dev.ripplewing.backdrop.MeshScenery;
import dev.ripplewing.backdrop.PictureScenery;
import dev.ripplewing.backdrop.PoolScenery;
import dev.ripplewing.garden.GardenScenery;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.mesh.Bvh;
import dev.ripplewing.mesh.ObjFile;
import dev.ripplewing.mesh.Triangles;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ShoreMap;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the scenery that a world's settings ask for, and keeps it until they ask for another. */
final class SceneryCache {
    /** Kept apart from its scenery, so that a new texture or quality does not read the file again. */
    private record Model(Path file, Triangles triangles, Bvh bvh) {
        static Model read(Path file) {
            Triangles triangles = ObjFile.read(file);
            return new Model(file, triangles, new Bvh(triangles));
        }
    }

    private final Replaceable<Scenery> scenery;
    private @Nullable Model drawn;
    private @Nullable Path outdated;

    SceneryCache(Owner owner) {
        scenery = new Replaceable<>(owner);
    }

    void reread(Path file) {
        outdated = file;
    }

    Scenery of(Commands cmd, World world, Target.Formats formats) {
        Scene scene = world.scene();
        Path again = outdated;
        outdated = null;
        if (again != null && scene.get(Mesh.FILE).filter(again::equals).isEmpty()) {
            scenery.expire();
        }
        if (!Mesh.shows(scene)) {
            Scenery flat = flat(cmd, world, formats);
            drawn = null;
            world.hand().feel(null);
            return flat;
        }
        Path file = scene.get(Mesh.FILE).orElseThrow();
        Model mesh = drawn != null && drawn.file().equals(file) && !file.equals(again) ? drawn : Model.read(file);
        Scenery skin = scenery.get(
                cmd,
                List.of(formats, mesh, scene.get(Mesh.TEXTURE)),
                owner -> new MeshScenery(owner, cmd, scene, mesh.triangles(), formats));
        drawn = mesh;
        world.hand().feel(mesh.bvh());
        return skin;
    }

    private Scenery flat(Commands cmd, World world, Target.Formats formats) {
        Scene scene = world.scene();
        Path picture = scene.get(Picture.FILE).orElse(null);
        if (picture != null) {
            return scenery.get(
                    cmd, List.of(formats, picture), owner -> new PictureScenery(owner, cmd, picture, formats));
        }
        ShoreMap shore = world.shore(cmd);
        Garden garden = world.garden(cmd);
        if (garden != null) {
            return scenery.get(
                    cmd,
                    List.of(formats, garden, scene.get(View.QUALITY)),
                    owner -> new GardenScenery(owner, cmd, scene, garden, shore.image(), formats));
        }
        return scenery.get(
                cmd,
                List.of(formats, shore, scene.get(Water.TEXTURE)),
                owner -> new PoolScenery(owner, cmd, scene, shore, formats));
    }
}

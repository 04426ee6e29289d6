package dev.ripplewing.frame;

import dev.ripplewing.garden.GardenPond;
import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.*;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.ShoreMap;
import dev.ripplewing.water.ClassicWater;
import dev.ripplewing.water.PictureWater;
import java.nio.file.Path;
import java.util.List;

/** Picks the scenery that a world's settings ask for, and keeps it until they ask for another. */
final class Looks {
    private final Cached<Scenery> scenery;

    Looks(Owner owner) {
        scenery = new Cached<>(owner);
    }

    Scenery of(Commands cmd, World world, Target.Formats formats) {
        Scene scene = world.scene();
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

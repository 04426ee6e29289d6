package dev.ripplewing.render;

import dev.ripplewing.backdrop.MeshPass;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Replaceable;
import dev.ripplewing.gpu.Target;
import dev.ripplewing.scene.Backdrop;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.World;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the pass for a world's {@link Backdrop}, and keeps it until the settings ask for another. */
final class Backdrops {
    private final Replaceable<BackdropPass> pass;
    private final GardenBackdrop.Others others;
    private MeshBackdrop.@Nullable Model model;
    private @Nullable Path outdated;

    Backdrops(Owner owner, GardenBackdrop.Others others) {
        this.others = others;
        pass = new Replaceable<>(owner);
    }

    void reread(Path file) {
        outdated = file;
    }

    BackdropPass of(Commands cmd, World world, Target.Formats formats) {
        Backdrop backdrop = Backdrop.of(world.scene());
        Path again = outdated;
        outdated = null;
        if (again != null && world.scene().get(Mesh.FILE).filter(again::equals).isEmpty()) {
            pass.expire();
        }
        MeshBackdrop.Model next = backdrop instanceof Backdrop.TexturedMesh mesh ? model(mesh.file(), again) : null;
        BackdropPass.Spec spec = next == null
                ? spec(cmd, world, backdrop)
                : new MeshBackdrop(
                        new MeshPass.Parameters(next.triangles(), world.scene().get(Mesh.TEXTURE)));
        BackdropPass built = pass.get(cmd, List.of(spec, formats), owner -> spec.build(owner, cmd, world, formats));
        model = next;
        world.pointer().setMesh(next == null ? null : next.bvh());
        return built;
    }

    private BackdropPass.Spec spec(Commands cmd, World world, Backdrop backdrop) {
        if (backdrop instanceof Backdrop.FlatPicture picture) {
            return new PictureBackdrop(picture.file(), world.scene().get(Picture.FPS));
        }
        if (backdrop instanceof Backdrop.Pool pool) {
            return new PoolBackdrop(pool.texture(), world.ripples().shore(cmd));
        }
        if (backdrop instanceof Backdrop.HeightColors) {
            return new HeightMapBackdrop(world.ripples().shore(cmd));
        }
        if (backdrop instanceof Backdrop.OpenWater) {
            return new LevelBackdrop(
                    world.ripples().bathymetry().level(cmd),
                    world.scene().get(Water.SIZE),
                    world.scene().get(View.QUALITY),
                    others.objects());
        }
        return GardenBackdrop.of(cmd, world, others);
    }

    /** A model outlasts its pass, so that a new texture or quality does not read the file again. */
    private MeshBackdrop.Model model(Path file, @Nullable Path again) {
        return model != null && model.file().equals(file) && !file.equals(again)
                ? model
                : MeshBackdrop.Model.read(file);
    }
}

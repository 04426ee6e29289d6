package dev.ripplewing.sim;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Replaceable;
import dev.ripplewing.media.Heights;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.FileVersion;
import dev.ripplewing.view.ShoreMap;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the water ends and how deep it is. After each change of settings, a file is read again if it has been saved. */
public final class Bathymetry {
    /** @param given null unless the basin runs on depths from a file or a program */
    private record Current(Shore outline, @Nullable GivenBed given, ShoreMap shore) {}

    private final boolean gardenShapesBed;
    private final Replaceable<ShoreMap> outlines;
    private final Replaceable<GivenBed> givenBeds;
    private final Replaceable<ShoreMap> shores;
    private final Replaceable<Bed> beds;
    private Scene scene;
    private @Nullable Bed inMemory;
    private List<Shoal> shoals = List.of();

    /** Null until it has been checked against the present settings. */
    private @Nullable Current current;

    // What was last used.
    private @Nullable Shore lastShore;
    private @Nullable FileVersion maskVersion;
    private @Nullable FileVersion bedVersion;

    Bathymetry(Owner owner, Scene scene, boolean gardenShapesBed) {
        this.scene = scene;
        this.gardenShapesBed = gardenShapesBed;
        outlines = new Replaceable<>(owner);
        givenBeds = new Replaceable<>(owner);
        shores = new Replaceable<>(owner);
        beds = new Replaceable<>(owner);
    }

    /** R32F metres over the pond; null unless a bed is given. */
    public @Nullable Image givenDepths(Commands cmd) {
        GivenBed given = current(cmd).given();
        return given == null ? null : given.image();
    }

    /** Metres. */
    public double deepest(Commands cmd) {
        GivenBed given = current(cmd).given();
        return given == null ? scene.get(Water.DEPTH) : given.deepest();
    }

    ShoreMap shore(Commands cmd) {
        return current(cmd).shore();
    }

    /** Null unless the basin solver runs. */
    @Nullable
    Bed bed(Commands cmd) {
        if (scene.get(Water.SOLVER) != Water.Solver.BASIN) {
            return null;
        }
        GivenBed given = current(cmd).given();
        boolean bowl = given == null && gardenShapesBed && Garden.shows(scene);
        var plan = new BedPlan(
                given == null ? null : given.bed(),
                scene.get(Water.DEPTH),
                current(cmd).outline(),
                bowl ? scene.get(Garden.SCALE) : 0,
                shoals,
                RippleSettings.domain(scene));
        return beds.get(cmd, plan, owner -> plan.build());
    }

    /** Whether a drop there is discarded. */
    boolean isLand(Vec2 at) {
        return lastShore != null && lastShore.distance(at.x(), at.y()) <= 0;
    }

    void change(Scene settings) {
        scene = settings;
        current = null;
    }

    /** They take the place of {@code water.bed} until they are set to null. */
    void setDepths(@Nullable Heights depths) {
        inMemory = depths == null ? null : GivenBed.bed(depths);
        current = null;
    }

    /** Returns whether they are others than before. */
    boolean setShoals(List<Shoal> next) {
        boolean changed = !next.equals(shoals);
        shoals = next;
        return changed;
    }

    private Current current(Commands cmd) {
        if (current == null) {
            ShoreMap.Parameters wanted = RippleSettings.shore(scene, maskVersion);
            ShoreMap outline = outlines.get(cmd, wanted, owner -> ShoreMap.of(owner, cmd, wanted.read()));
            maskVersion = wanted.mask();
            GivenBed given = scene.get(Water.SOLVER) == Water.Solver.BASIN ? given(cmd) : null;
            ShoreMap shore = given == null
                    ? outline
                    : shores.get(
                            cmd,
                            List.of(outline, given),
                            owner -> ShoreMap.of(owner, cmd, given.shore(outline.shore(), wanted.metres())));
            lastShore = shore.shore();
            current = new Current(outline.shore(), given, shore);
        }
        return current;
    }

    private @Nullable GivenBed given(Commands cmd) {
        Bed bed = inMemory;
        if (bed != null) {
            return givenBeds.get(cmd, bed, owner -> GivenBed.of(owner, cmd, bed));
        }
        Path file = scene.get(Water.BED).orElse(null);
        if (file == null) {
            return null;
        }
        bedVersion = FileVersion.of(file, bedVersion);
        double white = scene.get(Water.DEPTH);
        return givenBeds.get(cmd, List.of(bedVersion, white), owner -> {
            Heights depths = GivenBed.read(file, white);
            try {
                return GivenBed.of(owner, cmd, GivenBed.bed(depths));
            } catch (BadInputException e) {
                throw e.at(file.toString());
            }
        });
    }
}

package dev.ripplewing.sim;

import dev.ripplewing.basin.Bed;
import dev.ripplewing.basin.WorldBed;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Replaceable;
import dev.ripplewing.media.Heights;
import dev.ripplewing.mesh.Model;
import dev.ripplewing.ripple.Domain;
import dev.ripplewing.ripple.RippleParameters;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Garden;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shoal;
import dev.ripplewing.scene.Shore;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.Water;
import dev.ripplewing.view.FileVersion;
import dev.ripplewing.view.ShoreMap;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Where the water ends and how deep it is. After each change of settings, a file is read again if it has been saved. */
public final class Bathymetry {
    /** @param given null unless the basin runs on depths from a file or a program */
    private record Current(
            Shore outline,
            @Nullable GivenBed given,
            ShoreMap shore,
            @Nullable Model level,
            @Nullable WorldBed worldBed) {}

    private static final Bed UNUSED = Bed.flat(1);

    private final GridWindow window;
    private final LevelSource levels;
    private final Replaceable<WorldBed> worldBeds;
    private WorldBedPlan.@Nullable Placed placed;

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

    Bathymetry(Owner owner, Scene scene, GridWindow window, LevelSource levels, boolean gardenShapesBed) {
        this.window = window;
        this.levels = levels;
        worldBeds = new Replaceable<>(owner);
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
        WorldBed world = worldBed(cmd);
        return world != null ? world.deepest() : given == null ? scene.get(Water.DEPTH) : given.deepest();
    }

    /** Null if the scene has none, or only sea. */
    public @Nullable Model level(Commands cmd) {
        return current(cmd).level();
    }

    @Nullable
    WorldBed worldBed(Commands cmd) {
        return current(cmd).worldBed();
    }

    ShoreMap shore(Commands cmd) {
        return current(cmd).shore();
    }

    /** Null unless the basin solver runs. */
    RippleParameters.@Nullable Floor floor(Commands cmd) {
        if (scene.get(Water.SOLVER) != Water.Solver.BASIN) {
            return null;
        }
        WorldBed world = worldBed(cmd);
        if (world != null) {
            return new RippleParameters.Floor(UNUSED, world, window.offset());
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
        return new RippleParameters.Floor(beds.get(cmd, plan, owner -> plan.build()), null, window.offset());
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
        placed = null;
        current = null;
    }

    /** The same for depths that stay over a rectangle of the world. They also take the place of a level's. */
    void setDepths(Heights depths, Vec2 low, Vec2 high) {
        if (!(high.x() > low.x() && high.y() > low.y() && Double.isFinite(low.length() + high.length()))) {
            throw new BadInputException("a bed's rectangle must run from its least x and z to its greatest, not from "
                    + low + " to " + high);
        }
        placed = new WorldBedPlan.Placed(GivenBed.bed(depths), low, high);
        inMemory = null;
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
            Model level = levels.read(scene);
            WorldBed world = worldBed(cmd, level);
            GivenBed given = scene.get(Water.SOLVER) == Water.Solver.BASIN && world == null ? given(cmd) : null;
            ShoreMap shore = given == null
                    ? outline
                    : shores.get(
                            cmd,
                            List.of(outline, given),
                            owner -> ShoreMap.of(owner, cmd, given.shore(outline.shore(), wanted.metres())));
            lastShore = shore.shore();
            current = new Current(outline.shore(), given, shore, level, world);
        }
        return current;
    }

    private @Nullable WorldBed worldBed(Commands cmd, @Nullable Model level) {
        WorldBedPlan.Source source = placed != null || level == null || inMemory != null
                ? placed
                : new WorldBedPlan.LevelAt(level, scene.get(Water.LEVEL));
        if (source == null) {
            return null;
        }
        Domain domain = RippleSettings.domain(scene);
        var plan = new WorldBedPlan(
                source,
                window.origin(),
                domain.grid(),
                domain.cellMetres(),
                scene.has(Water.DEPTH) ? OptionalDouble.of(scene.get(Water.DEPTH)) : OptionalDouble.empty());
        return worldBeds.get(cmd, plan, owner -> plan.build(owner, cmd));
    }

    private @Nullable GivenBed given(Commands cmd) {
        Bed bed = inMemory;
        if (bed != null) {
            return givenBeds.get(cmd, bed, owner -> GivenBed.of(owner, cmd, bed));
        }
        Path file = Level.isPresent(scene) ? null : scene.get(Water.BED).orElse(null);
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

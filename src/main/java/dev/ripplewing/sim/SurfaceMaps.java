package dev.ripplewing.sim;

import dev.ripplewing.gpu.Cached;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.ripple.MapBlend;
import dev.ripplewing.ripple.NormalMap;
import dev.ripplewing.ripple.SeaSurface;
import org.jspecify.annotations.Nullable;

/** The water's maps for the present moment. Each is made when it is first asked for, and kept until the water moves on. */
public final class SurfaceMaps {
    private record Blend(SurfaceMaps toward, MapBlend pass, double share) {
        void apply(Commands cmd, SeaSurface.Maps own, SeaSurface.Maps other) {
            pass.record(cmd, own.surface(), other.surface(), share);
            pass.record(cmd, own.foam(), other.foam(), share);
        }
    }

    private @Nullable Blend blend;
    private final RippleSimulation water;
    private final Cached<SeaSurface> seaSurface;
    private final Cached<NormalMap> normalMap;
    private @Nullable Image ripples;
    private SeaSurface.@Nullable Maps near;
    private SeaSurface.@Nullable Maps far;
    private @Nullable Image normals;

    SurfaceMaps(Owner owner, RippleSimulation water) {
        this.water = water;
        seaSurface = new Cached<>(owner);
        normalMap = new Cached<>(owner);
    }

    /** Heights and slopes, as ripple/surface.comp lays them out. */
    public Image surface(Commands cmd) {
        return water.sea(cmd).hasWaves() ? near(cmd).surface() : ripples(cmd);
    }

    /** The unit normals of {@link #surface}. */
    public Image normals(Commands cmd) {
        if (normals == null) {
            Image source = surface(cmd);
            normals = normalMap
                    .get(cmd, source.spec(), it -> new NormalMap(it, cmd.device(), source.spec()))
                    .record(cmd, source);
        }
        return normals;
    }

    /** Over the grid, with foam. */
    public SeaSurface.Maps near(Commands cmd) {
        if (near == null) {
            near = seaSurface(cmd).near(cmd, water.seaAsDrawn(cmd), ripples(cmd), water.wakeFoam());
            if (blend != null) {
                blend.apply(cmd, near, blend.toward().near(cmd));
            }
        }
        return near;
    }

    /** Round the grid, where there is only the wind's sea. */
    public SeaSurface.Maps far(Commands cmd) {
        if (far == null) {
            far = seaSurface(cmd).far(cmd, water.seaAsDrawn(cmd), ripples(cmd));
            if (blend != null) {
                blend.apply(cmd, far, blend.toward().far(cmd));
            }
        }
        return far;
    }

    SeaSurface seaSurface(Commands cmd) {
        return seaSurface.get(cmd, cmd.device(), owner -> new SeaSurface(owner, cmd.device()));
    }

    /** From now on each map lies a share of the way toward another water's. */
    void blendToward(SurfaceMaps other, MapBlend pass, double share) {
        blend = new Blend(other, pass, share);
        forget();
    }

    void forget() {
        ripples = null;
        near = null;
        far = null;
        normals = null;
    }

    private Image ripples(Commands cmd) {
        if (ripples == null) {
            ripples = water.rippleSurface(cmd);
            if (blend != null) {
                blend.pass().record(cmd, ripples, blend.toward().ripples(cmd), blend.share());
            }
        }
        return ripples;
    }
}

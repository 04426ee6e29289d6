package dev.ripplewing.sim;

import dev.ripplewing.body.Attitude;
import dev.ripplewing.body.Bodies;
import dev.ripplewing.body.BodySpec;
import dev.ripplewing.body.RigidBody;
import dev.ripplewing.body.Shape;
import dev.ripplewing.body.Spring;
import dev.ripplewing.garden.FloatingProps;
import dev.ripplewing.gpu.Commands;
import dev.ripplewing.scene.Garden;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The garden's lily pads and paper boat, afloat on a basin. The garden draws them itself. */
final class GardenBodies {
    // A leaf's tissue is mostly air spaces.
    private static final double PAD_DENSITY = 550;
    private static final double PAD_THICKNESS = 0.04;
    private static final double STEM_HERTZ = 0.35;

    /** The paper boat floats as a raft of its waterline's shape. Lengths are in its own. */
    private static final Vector3fc RAFT_HALF_SIZE = new Vector3f(0.32f, 0.045f, 0.15f);

    private static final double RAFT_DENSITY = 500;
    private static final double TOW_HERTZ = 1.6;
    private static final double MOORING_HERTZ = 0.3;

    /** Metres. Only a garden of a few centimetres comes near it. */
    private static final float THINNEST = (float) (2 * Shape.SMALLEST);

    private final Bodies bodies;
    private final List<RigidBody> pads = new ArrayList<>();
    private final @Nullable RigidBody boat;

    GardenBodies(Bodies bodies, Garden garden, Garden.@Nullable Pose start) {
        this.bodies = bodies;
        for (Garden.Disc pad : garden.pads()) {
            double thickness = Math.max(PAD_THICKNESS * pad.radius(), THINNEST);
            var spec = new BodySpec(Shape.disc(pad.radius(), thickness), PAD_DENSITY, null);
            var body = bodies.add(spec, spec.afloat(bodies.pond(), pad.x(), pad.z(), Attitude.UPRIGHT));
            body.pull(Spring.toward(new Vector3f(), pad.x(), pad.z(), STEM_HERTZ));
            pads.add(body);
        }
        if (start == null) {
            boat = null;
        } else {
            var spec = new BodySpec(raft((float) start.length()), RAFT_DENSITY, null);
            var heading = new Attitude(Math.toDegrees(start.heading()), 0, 0);
            boat = bodies.add(spec, spec.afloat(bodies.pond(), start.x(), start.z(), heading));
        }
    }

    /** Ties the boat's bow to a place: firmly while it is under way, and loosely so that it stays within reach after. */
    void moor(Garden.Pose place, boolean underWay) {
        if (boat != null) {
            Vector3f bow = new Vector3f((float) (0.15 * place.length()), 0, 0);
            Vector3f target = new Vector3f().set(place.x(), 0, place.z());
            boat.pull(
                    underWay
                            ? new Spring(bow, target, TOW_HERTZ, 1, 0, true)
                            : new Spring(bow, target, MOORING_HERTZ, 1, 0.3 * place.length(), true));
        }
    }

    FloatingProps props(Commands cmd, double blend) {
        return new FloatingProps(
                bodies.poses(cmd),
                blend,
                boat == null ? FloatingProps.NONE : boat.index(),
                pads.stream().map(it -> it.index()).toList());
    }

    void takeOut() {
        pads.forEach(bodies::remove);
        if (boat != null) {
            bodies.remove(boat);
        }
    }

    /** A prism over a rhombus. */
    private static Shape raft(float length) {
        Vector3f half = RAFT_HALF_SIZE.mul(length, new Vector3f()).max(new Vector3f(THINNEST / 2));
        List<Vector3fc> corners = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            float x = quarter % 2 == 0 ? half.x : -half.x;
            float z = quarter < 2 ? half.z : -half.z;
            for (float y : new float[] {half.y, -half.y}) {
                Collections.addAll(corners, new Vector3f(0, y, 0), new Vector3f(x, y, 0), new Vector3f(0, y, z));
                Collections.addAll(
                        corners,
                        new Vector3f(x, y, 0),
                        new Vector3f(0, y, z),
                        y > 0 ? new Vector3f(x, -y, 0) : new Vector3f(0, -y, z));
            }
        }
        return Shape.hull(corners.toArray(Vector3fc[]::new));
    }
}

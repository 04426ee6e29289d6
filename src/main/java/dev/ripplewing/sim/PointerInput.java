package dev.ripplewing.sim;

import dev.ripplewing.mesh.Bvh;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Camera;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Pointer;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Vec2;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns what the user's pointer does into events. Positions are in the frame, from 0 to 1. */
public final class PointerInput {
    /** A ray near the horizon meets the water's plane very far away. This is how far out, in ponds, still counts. */
    private static final double REACH = 5;

    private final World world;
    private final WallTool walls;
    private final PointerTrail trail = new PointerTrail(this::pick);
    private Consumer<Event> listener = event -> {};
    private @Nullable Vec2 onPond;
    private @Nullable Boat boat;
    private @Nullable Bvh mesh;
    private boolean pressed;
    private boolean towing;

    /** What is being towed, numbered as {@link Pointer#BODY} is. */
    private int towed;

    PointerInput(World world) {
        this.world = world;
        walls = new WallTool(world);
    }

    public WallTool walls() {
        return walls;
    }

    /** {@code next} hears of every event that the pointer adds to the world. */
    public void onEvent(Consumer<Event> next) {
        listener = next;
    }

    public void move(Vec2 inFrame) {
        onPond = pick(inFrame).orElse(null);
        if (onPond != null) {
            walls.move(onPond);
        }
        if (pressed && grab(inFrame)) {
            pressed = false;
        } else if (pressed) {
            trail.extend(inFrame, mesh == null);
        }
    }

    /** The pointer has left the window, or is over a panel. */
    public void leave() {
        onPond = null;
    }

    public void press(Vec2 inFrame) {
        takeOver();
        trail.lift();
        if (walls.isOn()) {
            pick(inFrame).ifPresent(walls::press);
        }
        pressed = !walls.isOn() && !grab(inFrame);
        move(inFrame);
        if (pressed && onPond != null && Math.max(Math.abs(onPond.x() - 0.5), Math.abs(onPond.y() - 0.5)) <= 0.5) {
            add(Pointer.drop(world.scene(), world.time(), onPond));
        }
    }

    public void release() {
        pressed = false;
        towing = false;
        walls.release();
    }

    /** With the wall tool on, it erases instead. */
    public void shock(Vec2 inFrame) {
        takeOver();
        if (walls.isOn()) {
            pick(inFrame).ifPresent(walls::erase);
        } else {
            add(new Shockwave(world.time(), inFrame));
        }
    }

    /** The scene, with settings that stand in for the real pointer as far as anything now follows it. */
    public Scene standIn(Scene scene) {
        if (scene.get(Pointer.STATE) != Pointer.State.LIVE) {
            return scene;
        }
        boolean followed = towing || (scene.get(Butterflies.ENABLED) && scene.get(Butterflies.SHY));
        return onPond == null || !followed
                ? scene.with(Pointer.STATE, Pointer.State.AWAY)
                : scene.with(Pointer.STATE, towing ? Pointer.State.TOW : Pointer.State.HOVER)
                        .with(Pointer.AT, onPond)
                        .with(Pointer.BODY, towing ? towed : 0);
    }

    /** The boat that a press may take hold of. */
    void setBoat(@Nullable Boat afloat) {
        boat = afloat;
    }

    /** The mesh that the pond is drawn on. */
    public void setMesh(@Nullable Bvh drawn) {
        mesh = drawn;
    }

    /** Where the boat (0) or a body (from 1) is being dragged to, if it is. */
    @Nullable
    Vec2 drag(int number) {
        Pointer.State state = world.scene().get(Pointer.STATE);
        boolean dragged = state == Pointer.State.LIVE
                ? towing && towed == number
                : state == Pointer.State.TOW && world.scene().get(Pointer.BODY) == number;
        return dragged ? onPond() : null;
    }

    @Nullable
    Vec2 onPond() {
        return switch (world.scene().get(Pointer.STATE)) {
            case LIVE -> onPond;
            case AWAY -> null;
            case HOVER, TOW -> world.scene().get(Pointer.AT);
        };
    }

    /** Spreads the trail so far over a frame's span of time, as strokes that follow one another. */
    void sweep(double from, double until) {
        List<PointerTrail.Piece> pieces = trail.take();
        for (int i = 0; i < pieces.size(); i++) {
            double seconds = (until - from) / pieces.size();
            PointerTrail.Piece piece = pieces.get(i);
            add(Pointer.stroke(world.scene(), from + i * seconds, seconds, piece.from(), piece.to()));
        }
    }

    /** Takes hold of the body or the boat that is there, if any. A drag that meets one so pushes it along. */
    private boolean grab(Vec2 inFrame) {
        Camera camera = new Camera(world.scene(), world.aspect(), world.focus());
        towed = mesh == null ? world.objects().bodies().pick(camera.eye(), camera.ray(inFrame)) : 0;
        towing = towed > 0 || (boat != null && pick(inFrame).filter(boat::near).isPresent());
        return towing;
    }

    private Optional<Vec2> pick(Vec2 inFrame) {
        Camera camera = new Camera(world.scene(), world.aspect(), world.focus());
        if (mesh == null) {
            return camera.pick(inFrame).filter(at -> Math.hypot(at.x(), at.y()) < REACH);
        }
        return mesh.pick(camera.eye().div((float) Mesh.radius(world.scene()), new Vector3f()), camera.ray(inFrame));
    }

    private void add(Event event) {
        if (world.notices().hasEffect(event)) {
            world.add(event);
            listener.accept(event);
        }
    }

    private void takeOver() {
        Scene scene = world.scene().with(Settings.AUTOPLAY, false);
        world.change(scene.has(Pointer.STATE) ? scene.with(Pointer.STATE, Pointer.State.LIVE) : scene);
    }
}

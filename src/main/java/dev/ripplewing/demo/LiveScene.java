package dev.ripplewing.demo;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.GpuException;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.mesh.ModelFile;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.overlay.Panel;
import dev.ripplewing.render.Renderer;
import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.Change;
import dev.ripplewing.scene.Event;
import dev.ripplewing.scene.Level;
import dev.ripplewing.scene.Mesh;
import dev.ripplewing.scene.Obstacle;
import dev.ripplewing.scene.Picture;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.SceneObject;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Span;
import dev.ripplewing.scene.Vec2;
import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.EffectToggle;
import dev.ripplewing.sim.MemoryEstimate;
import dev.ripplewing.sim.PointerInput;
import dev.ripplewing.sim.WallTool;
import dev.ripplewing.sim.World;
import dev.ripplewing.view.Snapshot;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The scene that is playing, and every way to change it. A change that fails is reported, and then undone. */
final class LiveScene implements Panel.Host {
    /** A scene, and where it came from. */
    record Loaded(SceneSource source, Scene scene) {}

    private final Gpu gpu;
    private final World world;
    private final Renderer renderer;
    private final Function<SceneSource, Scene> loader;
    private final Notices notices;
    private Loaded launched;
    private SceneSource source;
    private Scene opened;
    private @Nullable FileWatch watch;
    private @Nullable Recording recording;

    /** The last that was drawn. Null before the first frame, when there is nothing to fall back on. */
    private @Nullable Loaded lastGood;

    /** What {@link #lastGood} was before the user's changes. */
    private Scene lastGoodOpened;

    /** The file as just reloaded, until it has been drawn. Only then does a reset go back to it. */
    private @Nullable Scene reloaded;

    /** A file that was dropped since the last frame. It may be one that the good scene names too. */
    private @Nullable Path droppedFile;

    LiveScene(Gpu gpu, Loaded first, Function<SceneSource, Scene> loader, Notices notices) {
        this.gpu = gpu;
        this.loader = loader;
        this.notices = notices;
        world = new World(gpu.owner(), first.scene());
        renderer = new Renderer(gpu.owner());
        launched = first;
        opened = first.scene();
        lastGoodOpened = opened;
        source = first.source();
        watchSource(source);
    }

    @Override
    public Scene scene() {
        return world.scene();
    }

    @Override
    public String sceneName() {
        return source.name();
    }

    @Override
    public Scene opened() {
        return opened;
    }

    /** Empty unless it is being recorded. */
    OptionalDouble recordedSeconds() {
        return recording == null ? OptionalDouble.empty() : OptionalDouble.of(world.time());
    }

    /** Distortion shows only in a shockwave, so turning it on starts one, unless one is still running. */
    void toggle(EffectToggle effect) {
        change(scene -> effect.set(scene, !effect.isOn(scene)));
        if (effect == EffectToggle.DISTORTION
                && effect.isOn(scene())
                && world.shockwaves().live().isEmpty()) {
            Shockwave wave = new Shockwave(world.time(), new Vec2(0.5, 0.5));
            world.add(wave);
            if (recording != null) {
                recording.add(wave);
            }
        }
    }

    /** A solver that refuses the scene says why, and is passed over. */
    void nextSolver() {
        Water.Solver before = scene().get(Water.SOLVER);
        List<Water.Solver> solvers = List.of(Water.Solver.values());
        for (int step = 1; step < solvers.size() && scene().get(Water.SOLVER) == before; step++) {
            Water.Solver next = solvers.get((solvers.indexOf(before) + step) % solvers.size());
            change(scene -> scene.with(Water.SOLVER, next));
        }
    }

    /** Only the basin feels walls, so it takes over. */
    void toggleWallTool() {
        WallTool tool = pointer().walls();
        if (!View.showsPond(scene()) && !tool.isOn()) {
            notices.error("Walls need a pond, and a picture or a mesh has taken its place");
            return;
        }
        tool.setOn(!tool.isOn());
        if (tool.isOn()) {
            change(scene -> scene.with(Water.SOLVER, Water.Solver.BASIN));
        }
        notices.status(() ->
                tool.isOn() ? "Drag draws a wall, click a post; right click erases" : "Click and drag make ripples");
    }

    PointerInput pointer() {
        return world.pointer();
    }

    @Override
    public void change(UnaryOperator<Scene> edit) {
        attempt(() -> world.change(edit.apply(scene())));
    }

    @Override
    public void openPreset(String name) {
        open(SceneSource.preset(name));
    }

    void openNextPreset() {
        open(source.nextPreset());
    }

    /** Before the first frame. */
    void record(Path file) {
        recording = new Recording(file);
        recording.start(0, scene().events());
        pointer().onEvent(recording::add);
    }

    /** Saves the recording, if there is one. */
    void endRecording() {
        Recording ended = recording;
        recording = null;
        pointer().onEvent(event -> {});
        if (ended != null) {
            ended.save(world.objects().all(), notices);
        }
    }

    void reset() {
        start(launched);
    }

    /** A file that was dropped on the window: a scene, a mesh, or else an image: to ripple, or for the mesh. */
    void openDropped(String name) {
        attempt(() -> {
            Path file = Path.of(name).toAbsolutePath();
            String lowerCase = name.toLowerCase(Locale.ROOT);
            if (lowerCase.endsWith(".toml")) {
                open(SceneSource.of(file));
                return;
            }
            renderer.reread(file);
            droppedFile = file;
            if (ModelFile.isGltf(file)) {
                start(new Loaded(
                        source,
                        Scene.defaults()
                                .with(Level.FILE, Optional.of(file))
                                .copying(View.QUALITY, scene())
                                .with(View.DISTANCE, 0.8)));
            } else if (lowerCase.endsWith(".obj")) {
                change(scene -> scene.with(Mesh.FILE, Optional.of(file))
                        .with(Mesh.TEXTURE, Optional.empty())
                        .with(Picture.FILE, Optional.empty()));
            } else {
                change(scene -> scene.with(Mesh.shows(scene) ? Mesh.TEXTURE : Picture.FILE, Optional.of(file)));
            }
        });
    }

    /** Takes up the scene's file again if it has been saved. The water plays on, unless the objects or the events have changed, or these set anything. */
    void reloadIfSaved(double secondsPassed) {
        if (watch != null && watch.saved(secondsPassed)) {
            attempt(() -> {
                Scene edited = loader.apply(source);
                if (playsAlike(edited) && edited.events().stream().noneMatch(Change.class::isInstance)) {
                    world.change(edited);
                } else {
                    restart(edited);
                }
                reloaded = edited;
            });
        }
    }

    @Override
    public void saveScene() {
        // What was drawn by hand is there from the start.
        List<SceneObject> objects = new ArrayList<>(scene().objects());
        objects.removeIf(it ->
                it instanceof Obstacle obstacle && pointer().walls().erased().contains(obstacle.shape()));
        pointer().walls().drawn().forEach(shape -> objects.add(new Obstacle(shape)));
        save(
                ".toml",
                file -> OutputFiles.writeText(file, scene().withObjects(objects).toToml()));
    }

    void saveScreenshot(Size size) {
        Pixels picture = Snapshot.of(gpu, cmd -> play(cmd, 0, size, () -> renderer.draw(cmd, world, size)));
        save(".png", file -> OutputFiles.writePng(file, picture));
    }

    /**
     * Plays on for {@code seconds} and draws. Much is found wrong only here, when a texture is read or a solver built.
     * What was recorded until then is valid and stays, as the images' remembered states depend on it.
     */
    Image play(Commands cmd, double seconds, Size size) {
        return play(cmd, seconds, size, () -> renderer.drawNext(cmd, world, size));
    }

    private Image play(Commands cmd, double seconds, Size size, Supplier<Image> draw) {
        Path dropped = droppedFile;
        droppedFile = null;
        try {
            double from = world.time();
            Scene before = scene();
            world.setAspect(size.aspect());
            world.advance(cmd, from + (dropped != null || namesNewFile() ? 0 : seconds), Long.MAX_VALUE);
            Image picture = draw.get();
            markDrawn();
            if (dropped != null) {
                notices.info("Loaded " + dropped.getFileName());
            }
            recordState(from, before, size);
            recordState(world.time(), scene(), size);
            return picture;
        } catch (BadInputException | GpuException e) {
            boolean lastGoodFailed =
                    lastGood == null || (dropped == null && lastGood.scene().equals(scene()));
            if (lastGood == null || (lastGoodFailed && launched.scene().equals(scene()))) {
                throw e;
            }
            notices.error(String.valueOf(e.getMessage()));
            fallBack(lastGoodFailed ? launched : lastGood);
            opened = lastGoodFailed ? launched.scene() : lastGoodOpened;
            return play(cmd, 0, size, draw);
        }
    }

    /** No time passes until a file has proved readable, so one that is not leaves no trace in the water. */
    private boolean namesNewFile() {
        Scene drawn = lastGood == null ? scene() : lastGood.scene();
        return Settings.files().stream().anyMatch(it -> !scene().get(it).equals(drawn.get(it)));
    }

    /** The pointer and the window's shape also move the water, so they are recorded as settings. */
    private void recordState(double time, Scene scene, Size size) {
        if (recording != null) {
            recording.recordState(
                    time, pointer().standIn(scene.has(View.ASPECT) ? scene : scene.with(View.ASPECT, size.aspect())));
            if (recording.isFull()) {
                attempt(this::endRecording);
                notices.error(
                        "The recording has stopped, as a longer one would be over the size limit of a scene file");
            }
        }
    }

    /** A recording's clock never goes back, so there the scene's events are put off until now. */
    private void restart(Scene scene) {
        MemoryEstimate.check(gpu.device().facts(), scene);
        double now = recording == null ? 0 : world.time();
        List<Event> events =
                scene.events().stream().map(event -> event.delayed(now)).toList();
        List<SceneObject> before = world.objects().all();
        world.restart(scene.withEvents(events)
                .withObjects(scene.objects().stream()
                        .map(it -> it.during(
                                new Span(it.span().time() + now, it.span().duration())))
                        .toList()));
        world.skipTo(now);
        world.change(scene);
        if (recording != null) {
            recording.endObjects(now, before);
            recording.start(now, events);
        }
    }

    private void markDrawn() {
        lastGood = new Loaded(source, scene());
        lastGoodOpened = opened;
        if (reloaded != null) {
            notices.info("Reloaded " + source.name());
            opened = reloaded;
            if (source.equals(launched.source())) {
                launched = new Loaded(source, reloaded);
            }
            reloaded = null;
        }
    }

    private void fallBack(Loaded loaded) {
        lastGood = loaded;
        reloaded = null;
        if (loaded.source().equals(source) && playsAlike(loaded.scene())) {
            world.change(loaded.scene());
        } else {
            start(loaded);
        }
    }

    private boolean playsAlike(Scene other) {
        return other.events().equals(scene().events()) && other.objects().equals(scene().objects());
    }

    private void open(SceneSource next) {
        attempt(() -> start(new Loaded(next, loader.apply(next))));
    }

    private void start(Loaded loaded) {
        restart(loaded.scene());
        opened = loaded.scene();
        reloaded = null;
        watchSource(loaded.source());
    }

    private void watchSource(SceneSource next) {
        source = next;
        watch = next.file() == null ? null : new FileWatch(next.file());
    }

    private void save(String extension, Consumer<Path> write) {
        attempt(() -> {
            Path file = OutputNames.name(extension);
            write.accept(file);
            notices.result("Wrote " + file);
        });
    }

    private void attempt(Runnable action) {
        try {
            action.run();
        } catch (BadInputException | GpuException | UncheckedIOException | InvalidPathException e) {
            notices.error(String.valueOf(e.getMessage()));
        }
    }
}

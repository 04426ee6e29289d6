package dev.ripplewing.demo;

import dev.ripplewing.gpu.Commands;
import dev.ripplewing.gpu.Gpu;
import dev.ripplewing.gpu.Image;
import dev.ripplewing.gpu.Owner;
import dev.ripplewing.gpu.Shutdown;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.overlay.Overlay;
import dev.ripplewing.overlay.Timings;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.EffectToggle;
import dev.ripplewing.window.Input;
import dev.ripplewing.window.PresentMode;
import dev.ripplewing.window.Presenter;
import dev.ripplewing.window.Window;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The window's loop: get an image, take the input, play on, draw, present. */
public final class Demo {
    /**
     * What the command line asked for.
     *
     * @param scene as read from {@code source}, with the overrides
     * @param overrides applies each {@code --set} to a scene
     * @param size of the framebuffer, or null for a window that suits the screen and the device
     * @param recording where to save what happens, or null
     */
    public record Launch(
            Scene scene,
            SceneSource source,
            UnaryOperator<Scene> overrides,
            @Nullable Size size,
            Gpu.Options gpu,
            boolean x11,
            @Nullable Path recording) {}

    private static final String TITLE = "Ripplewing";

    /** Points. */
    private static final Size WINDOW = new Size(1280, 720);

    /**
     * The most that one frame plays. The rest of a stall is dropped, not owed: the scene never leaps, and a device
     * that cannot keep up shows slow motion instead of falling ever further behind.
     */
    private static final double LONGEST_STEP_SECONDS = 0.1;

    private static final double FIRST_STEP_SECONDS = 1e-3;

    /** How long to wait for input when there is nothing to draw to. */
    private static final double IDLE_SECONDS = 0.05;

    private final Window window;
    private final Gpu gpu;
    private final LiveScene live;
    private final Notices notices;
    private final Presenter presenter;
    private final Timings timings = new Timings();
    private final EffectCosts costs = new EffectCosts();
    private final Overlay overlay;
    private final Keyboard keyboard;
    private final Mouse mouse;
    private final long mostPixels;

    /** The scene as it was opened, when the timings were last cleared. */
    private @Nullable Scene timedScene;

    private Demo(Window window, Gpu gpu, LiveScene live, Notices notices, long mostPixels) {
        this.window = window;
        this.gpu = gpu;
        this.live = live;
        this.notices = notices;
        this.mostPixels = mostPixels;
        presenter = new Presenter(gpu, window);
        overlay = new Overlay(gpu.owner(), live, notices, timings);
        keyboard = new Keyboard(window, live, overlay.panel(), notices, costs);
        mouse = new Mouse(live, overlay);
    }

    /** Returns when the user quits. However it ends, the device and the instance go first, and then the window. */
    public static void run(Launch launch, Notices notices) {
        Water.check(launch.scene());
        try (Owner desktop = new Owner()) {
            Window window = new Window(desktop, TITLE, launch.x11());
            try (Gpu gpu = window.openGpu(launch.gpu())) {
                boolean software = gpu.device().facts().software();
                Scene first = fit(launch, launch.source(), launch.scene(), software);
                LiveScene live = new LiveScene(
                        gpu,
                        new LiveScene.Loaded(launch.source(), first),
                        source -> fit(launch, source, launch.overrides().apply(source.read()), software),
                        notices);
                window.setTitle(TITLE + " on " + gpu.device().facts().name());
                if (launch.size() == null) {
                    window.showInPoints(software ? SoftwareDefaults.WINDOW : WINDOW);
                } else {
                    window.showInPixels(launch.size());
                }
                boolean smallPicture = software && launch.size() == null;
                if (software) {
                    notices.info(SoftwareDefaults.describe(launch.scene(), first, smallPicture));
                }
                if (launch.recording() != null) {
                    live.record(launch.recording());
                }
                try {
                    new Demo(
                                    window,
                                    gpu,
                                    live,
                                    notices,
                                    smallPicture ? SoftwareDefaults.PICTURE.area() : Long.MAX_VALUE)
                            .loop();
                } finally {
                    live.endRecording();
                }
            }
        }
    }

    /** Applies the software load. What the user's own file or {@code --set} says is never lowered. */
    private static Scene fit(Launch launch, SceneSource source, Scene asked, boolean software) {
        Scene chosen = source.file() == null ? launch.overrides().apply(Scene.defaults()) : asked.withoutBase();
        return software ? SoftwareDefaults.lighten(asked, chosen) : asked;
    }

    /** Input is read after the wait for an image, so that it is as fresh as can be when the frame shows. */
    private void loop() {
        load();
        gpu.frames().onTimes(times -> {
            timings.addGpu(times);
            if (!keyboard.paused()) {
                costs.add(times, live.scene());
            }
        });
        long before = System.nanoTime();
        while (!window.closing() && !Shutdown.requested()) {
            Optional<Image> screen = presenter.acquire(keyboard.vsync() ? PresentMode.FIFO : PresentMode.MAILBOX);
            long now = System.nanoTime();
            double elapsed = (now - before) / 1e9;
            before = now;
            dispatch(window.poll(screen.isPresent() ? 0 : IDLE_SECONDS));
            live.reloadIfSaved(elapsed);
            if (screen.isPresent()) {
                timings.addFrame(1000 * elapsed);
                notices.age(elapsed);
                draw(screen.get(), Math.min(elapsed, LONGEST_STEP_SECONDS));
            }
        }
    }

    /** Plays an instant, which has the first tick in it, so that the simulation's shaders are compiled too. */
    private void load() {
        Size framebuffer = window.metrics().framebuffer();
        if (framebuffer.area() > 0) {
            new LoadingScreen(window, gpu, presenter, overlay)
                    .showDuring(cmd ->
                            live.play(cmd, FIRST_STEP_SECONDS, SoftwareDefaults.pictureSize(framebuffer, mostPixels)));
        }
    }

    private void draw(Image screen, double seconds) {
        if (!live.opened().equals(timedScene)) {
            timedScene = live.opened();
            timings.forgetPasses();
            Arrays.stream(EffectToggle.values()).forEach(costs::remeasure);
        }
        keyboard.steer(seconds);
        Size size = SoftwareDefaults.pictureSize(new Size(screen.width(), screen.height()), mostPixels);
        Commands cmd = gpu.frames().begin();
        Runnable overlayDraws =
                overlay.compose(cmd, screen, window.metrics().contentScale(), keyboard.help(), live.recordedSeconds());
        Image picture = live.play(cmd, keyboard.paused() ? 0 : seconds, size);
        presenter.present(cmd, picture, overlayDraws);
    }

    /** The panel sees one state of the pointer in a frame, so what follows a press or a release waits for the next. */
    private void dispatch(Queue<Input> inputs) {
        boolean panelDragged = false;
        for (Input input = inputs.peek(); input != null; input = inputs.peek()) {
            if (panelDragged && input instanceof Input.Button) {
                return;
            }
            inputs.remove();
            if (input instanceof Input.Move move) {
                mouse.move(move.at());
                panelDragged = mouse.dragsPanel();
            } else if (input instanceof Input.Button button && mouse.button(button.button(), button.down())) {
                return;
            } else if (input instanceof Input.Leave) {
                mouse.leave();
            } else if (input instanceof Input.Wheel wheel) {
                mouse.wheel(wheel.notches());
            } else if (input instanceof Input.Key key) {
                keyboard.key(key);
            } else if (input instanceof Input.Typed typed) {
                keyboard.typed(typed);
            } else if (input instanceof Input.Dropped dropped) {
                live.openDropped(dropped.file());
            }
        }
    }
}

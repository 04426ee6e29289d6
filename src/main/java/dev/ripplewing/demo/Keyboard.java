package dev.ripplewing.demo;

import static org.lwjgl.glfw.GLFW.*;

import dev.ripplewing.overlay.HelpLine;
import dev.ripplewing.overlay.Notices;
import dev.ripplewing.overlay.Panel;
import dev.ripplewing.scene.Butterflies;
import dev.ripplewing.scene.Distortion;
import dev.ripplewing.scene.Helm;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Settings;
import dev.ripplewing.scene.Size;
import dev.ripplewing.scene.Water;
import dev.ripplewing.sim.EffectToggle;
import dev.ripplewing.window.Input;
import dev.ripplewing.window.Window;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What the keys do, and the help that says so. Letters go by the character typed, wherever the layout puts them.
 * Digits go by the key's place, since AZERTY types them only with Shift.
 */
final class Keyboard {
    private static final double DEGREES_PER_SECOND = 60;

    private final Window window;
    private final LiveScene live;
    private final Panel panel;
    private final Notices notices;
    private final EffectCosts costs;
    private final Set<Integer> held = new HashSet<>();

    /** Keys that were down at any time since the last frame. At a low frame rate, a tap falls between two. */
    private final Set<Integer> steering = new HashSet<>();

    private int lastThrottle;
    private int lastRudder;
    private boolean paused;
    private boolean vsync = true;
    private boolean helpShown = true;

    Keyboard(Window window, LiveScene live, Panel panel, Notices notices, EffectCosts costs) {
        this.window = window;
        this.live = live;
        this.panel = panel;
        this.notices = notices;
        this.costs = costs;
    }

    boolean paused() {
        return paused;
    }

    boolean vsync() {
        return vsync;
    }

    void key(Input.Key key) {
        if (!key.down()) {
            held.remove(key.token());
        } else if (panel.typing()) {
            edit(key.token());
        } else if (!key.repeat()) {
            held.add(key.token());
            steering.add(key.token());
            press(key.token());
        }
    }

    void typed(Input.Typed typed) {
        if (panel.typing()) {
            panel.entry().type(typed.codePoint());
        } else if (!typed.key().repeat()) {
            letter(typed.mnemonic());
        }
    }

    /** The arrow keys steer the helm's body, if there is one, and otherwise turn the camera. */
    void steer(double seconds) {
        if (live.scene().get(Helm.BODY) > 0) {
            steerHelm(axis(GLFW_KEY_DOWN, GLFW_KEY_UP), axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT));
        } else {
            turnCamera(seconds);
        }
        steering.retainAll(held);
    }

    private void steerHelm(int throttle, int rudder) {
        if (throttle != lastThrottle || rudder != lastRudder) {
            live.change(scene -> scene.with(Settings.AUTOPLAY, false)
                    .with(Helm.THROTTLE, (double) throttle)
                    .with(Helm.RUDDER, (double) rudder));
        }
        lastThrottle = throttle;
        lastRudder = rudder;
    }

    private void turnCamera(double seconds) {
        double yaw = axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT) * DEGREES_PER_SECOND * seconds;
        double pitch = axis(GLFW_KEY_DOWN, GLFW_KEY_UP) * DEGREES_PER_SECOND * seconds;
        if (yaw != 0 || pitch != 0) {
            live.change(scene -> Orbit.turn(scene, yaw, pitch));
        }
    }

    /** Empty while the help is hidden. */
    List<List<HelpLine>> help() {
        if (!helpShown) {
            return List.of();
        }
        Scene scene = live.scene();
        return List.of(
                List.of(
                        HelpLine.of("Click, drag", "Ripples"),
                        HelpLine.of("Right click", "Shockwave"),
                        scene.get(Helm.BODY) > 0
                                ? HelpLine.of("Arrows", "Steer the boat")
                                : HelpLine.of("Middle drag", "Orbit, or arrows"),
                        HelpLine.of("Wheel", "Zoom")),
                List.of(
                        HelpLine.toggle("1", "Ripples", scene.get(Water.ENABLED)),
                        HelpLine.toggle("2", "Distortion", scene.get(Distortion.ENABLED)),
                        HelpLine.toggle("3", "Butterflies", scene.get(Butterflies.ENABLED)),
                        new HelpLine("P", "Solver", solverName(), true),
                        new HelpLine("N", "Preset", live.sceneName(), true),
                        HelpLine.toggle(
                                "W", "Draw walls", live.pointer().walls().isOn()),
                        HelpLine.toggle("V", "Vsync", vsync),
                        HelpLine.of("R", "Reset"),
                        HelpLine.of("S", "Screenshot"),
                        HelpLine.of("H", "Hide help")),
                List.of(
                        new HelpLine("Space", "Pause", paused ? "paused" : "", true),
                        HelpLine.of("Tab", "Control panel"),
                        HelpLine.of("F11", "Fullscreen"),
                        HelpLine.of("Esc", panel.isOpen() ? "Close the panel" : "Quit")));
    }

    private void press(int token) {
        switch (token) {
            case GLFW_KEY_1, GLFW_KEY_KP_1 -> toggle(EffectToggle.RIPPLES);
            case GLFW_KEY_2, GLFW_KEY_KP_2 -> toggle(EffectToggle.DISTORTION);
            case GLFW_KEY_3, GLFW_KEY_KP_3 -> toggle(EffectToggle.BUTTERFLIES);
            case GLFW_KEY_SPACE -> {
                paused = !paused;
                notices.status(() -> paused ? "Paused" : "Playing");
            }
            case GLFW_KEY_TAB -> panel.toggle();
            case GLFW_KEY_F11 -> window.toggleFullscreen();
            case GLFW_KEY_ESCAPE -> escape();
            default -> {}
        }
    }

    private void letter(int letter) {
        switch (letter) {
            case 'h' -> helpShown = !helpShown;
            case 'n' -> {
                live.openNextPreset();
                notices.status(() -> "Preset: " + live.sceneName());
            }
            case 'p' -> nextSolver();
            case 'r' -> {
                live.reset();
                notices.status(() -> "Reset to " + live.sceneName());
            }
            case 's' -> screenshot();
            case 'w' -> live.toggleWallTool();
            case 'v' -> {
                vsync = !vsync;
                notices.status(() -> vsync ? "Vsync on" : "Vsync off");
            }
            default -> {}
        }
    }

    private void edit(int token) {
        switch (token) {
            case GLFW_KEY_BACKSPACE -> panel.entry().erase(-1);
            case GLFW_KEY_DELETE -> panel.entry().erase(1);
            case GLFW_KEY_LEFT -> panel.entry().step(-1);
            case GLFW_KEY_RIGHT -> panel.entry().step(1);
            case GLFW_KEY_HOME -> panel.entry().jump(-1);
            case GLFW_KEY_END -> panel.entry().jump(1);
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER, GLFW_KEY_TAB -> panel.endTyping(true);
            case GLFW_KEY_ESCAPE -> panel.endTyping(false);
            default -> {}
        }
    }

    private void screenshot() {
        Size size = window.metrics().framebuffer();
        if (size.area() > 0) {
            live.saveScreenshot(size);
        }
    }

    private void escape() {
        if (panel.isOpen()) {
            panel.toggle();
        } else {
            window.close();
        }
    }

    private void toggle(EffectToggle effect) {
        live.toggle(effect);
        if (effect.isOn(live.scene()) && !paused) {
            costs.remeasure(effect);
        }
        notices.status(() -> costs.describe(effect, live.scene()));
    }

    private void nextSolver() {
        live.nextSolver();
        costs.remeasure(EffectToggle.RIPPLES);
        notices.status(() -> "Solver " + solverName() + costs.cost(EffectToggle.RIPPLES, ""));
    }

    private String solverName() {
        return live.scene().get(Water.SOLVER).name().toLowerCase(Locale.ROOT);
    }

    private int axis(int negative, int positive) {
        return (steering.contains(positive) ? 1 : 0) - (steering.contains(negative) ? 1 : 0);
    }
}

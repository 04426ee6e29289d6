package dev.ripplewing.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Knows which settings have no effect in a scene, and why. */
public final class UnusedSettings {
    /**
     * @param reason completes "has no effect"
     * @param switched whether the reason is a switch that people flip while keeping the rest, which calls for no notice
     */
    private record Rule(Predicate<Setting<?>> covers, Predicate<Scene> unused, String reason, boolean switched) {}

    private static final List<Rule> RULES = List.of(
            rule(
                    in("mesh"),
                    scene -> Backdrop.of(scene) instanceof Backdrop.FlatPicture,
                    "while there is a picture.file, which comes first"),
            rule(others(Mesh.FILE), scene -> !Mesh.shows(scene), "without a mesh.file"),
            rule(others(Picture.FILE), lacks(Backdrop.FlatPicture.class), "without a picture.file"),
            rule(
                    among(Water.SHADING, Water.OUTLINE, Water.TEXTURE, View.PITCH, View.DISTANCE),
                    scene -> !View.showsPond(scene),
                    "while a picture or a mesh takes the pond's place"),
            rule(
                    among(Water.TEXTURE, Water.NORMAL_STRENGTH, Water.SHININESS, Water.SPECULAR, Water.OPACITY),
                    lacks(Backdrop.Pool.class),
                    "unless the pond is drawn with water.shading = \"classic\""),
            rule(
                    among(
                            View.EXPOSURE,
                            View.BLOOM,
                            View.OVERCAST,
                            View.MOON_AZIMUTH,
                            View.MOON_ELEVATION,
                            Water.MURK,
                            Water.POLLEN),
                    scene -> !Backdrop.of(scene).isRealistic(),
                    "unless the water is drawn with water.shading = \"realistic\", or in a level"),
            rule(
                    among(Water.BED, Water.SHORE, Water.OUTLINE),
                    Level::isPresent,
                    "in a level, whose geometry gives the bed"),
            rule(among(Level.BUILT_IN), scene -> scene.get(Level.FILE).isPresent(), "while there is a level.file"),
            rule(others(Helm.BODY), scene -> scene.get(Helm.BODY) == 0, "without a helm.body"),
            switched(others(Wind.SPEED), scene -> scene.get(Wind.SPEED) == 0, "while no wind blows"),
            rule(
                    among(Water.MURK),
                    scene -> Garden.shows(scene) && scene.has(Garden.MURK),
                    "while garden.murk is given"),
            rule(
                    among(Water.SHADING),
                    scene -> Level.isPresent(scene) && scene.get(Water.SHADING) == Water.Shading.CLASSIC,
                    "in a level, which is drawn realistically"),
            switched(
                    among(View.MOON_AZIMUTH, View.MOON_ELEVATION),
                    scene -> scene.get(View.SUN_ELEVATION) > 0,
                    "while the sun is up"),
            rule(
                    in("garden").or(among(View.APERTURE, View.FOCUS)),
                    lacks(Backdrop.GardenPond.class),
                    "unless the pond is drawn with water.shading = \"realistic\""),
            rule(
                    among(View.HEIGHT_RANGE),
                    lacks(Backdrop.HeightColors.class),
                    "unless the pond is drawn with water.shading = \"height\""),
            rule(
                    among(View.YAW, View.PITCH, View.DISTANCE),
                    scene -> Backdrop.of(scene).isFlat(),
                    "in a view from straight above"),
            rule(
                    among(View.PITCH),
                    scene -> scene.get(View.PITCH) < Camera.leastPitch(scene),
                    "so low, where the camera would be in the grass"),
            rule(
                    among(Picture.FPS),
                    scene -> scene.get(Picture.FILE).filter(Picture::isSequence).isEmpty(),
                    "unless picture.file names numbered pictures"),
            rule(
                    among(Water.KERNEL),
                    scene -> scene.get(Water.EDGES) == Water.Edges.WRAP,
                    "while the edges wrap, which only the plain kernel can do"),
            rule(among(Water.OUTLINE), scene -> scene.get(Water.SHORE).isPresent(), "while there is a water.shore"),
            rule(
                    among(Water.BED, Water.CURRENT, Helm.BODY),
                    scene -> scene.get(Water.SOLVER) != Water.Solver.BASIN,
                    "unless water.solver = \"basin\""),
            rule(among(Rain.BREEZE), scene -> scene.has(Rain.RATE), "while rain.rate is given"),
            rule(
                    among(Butterflies.STREAMS, Butterflies.TOUCH_WATER, Butterflies.SCATTER, Butterflies.SHY),
                    scene -> scene.get(Butterflies.MESH) != Butterflies.Mesh.DETAILED,
                    "unless butterflies.mesh = \"detailed\""),
            rule(
                    among(Butterflies.LIFETIME),
                    scene -> scene.get(Butterflies.MESH) != Butterflies.Mesh.CLASSIC,
                    "unless butterflies.mesh = \"classic\""),
            rule(
                    among(View.APERTURE, View.FOCUS),
                    scene -> scene.get(View.TRANSPARENT),
                    "while view.transparent is true"),
            switched(among(View.FOCUS), scene -> scene.get(View.APERTURE) == 0, "while view.aperture is 0"),
            switched(
                    among(View.BLOOM, View.APERTURE, View.FOCUS),
                    scene -> scene.get(View.QUALITY) == View.Quality.LOW,
                    "at low quality"),
            switched(
                    among(Water.KERNEL, Water.STEPS_PER_TICK, Water.DAMPING),
                    scene -> scene.get(Water.SOLVER) != Water.Solver.CLASSIC,
                    "except with the classic solver"),
            switched(
                    among(Water.GRAVITY, Water.SURFACE_TENSION, Water.DENSITY, Water.VISCOSITY),
                    scene -> scene.get(Water.SOLVER) == Water.Solver.CLASSIC,
                    "with the classic solver"),
            switched(
                    among(Rain.RADIUS, Rain.HEIGHT, Rain.SHAPE),
                    scene -> scene.get(Rain.RATE) == 0,
                    "while no rain falls"),
            switched(others(Distortion.ENABLED), scene -> !scene.get(Distortion.ENABLED), "while distortion is off"),
            switched(
                    others(Butterflies.ENABLED),
                    scene -> !scene.get(Butterflies.ENABLED),
                    "while butterflies are off"));

    private UnusedSettings() {}

    /** Why a setting has no effect in a scene as it stands: words that complete "has no effect". */
    public static Optional<String> reason(Scene scene, Setting<?> setting) {
        return rules(scene, setting).map(Rule::reason).findFirst();
    }

    /** A sentence for each reason why some of {@code given} have no effect at any time of a scene. */
    public static List<String> notices(Scene scene, Collection<? extends Setting<?>> given) {
        Map<Setting<?>, String> unused = new LinkedHashMap<>();
        for (Setting<?> setting : given) {
            lasting(scene, setting).ifPresent(reason -> unused.put(setting, reason));
        }
        Scene changed = scene;
        for (Change change : unused.isEmpty() ? List.<Change>of() : scene.changes()) {
            Scene now = changed.with(change.settings());
            unused.keySet().removeIf(setting -> lasting(now, setting).isEmpty());
            changed = now;
        }
        Map<String, List<String>> keys = new LinkedHashMap<>();
        unused.forEach((setting, reason) ->
                keys.computeIfAbsent(reason, it -> new ArrayList<>()).add(setting.key()));
        return keys.entrySet().stream()
                .map(it -> String.join(", ", it.getValue()) + (it.getValue().size() == 1 ? " has" : " have")
                        + " no effect " + it.getKey())
                .toList();
    }

    private static Optional<String> lasting(Scene scene, Setting<?> setting) {
        return scene.get(setting).equals(Optional.empty())
                ? Optional.empty()
                : rules(scene, setting)
                        .filter(rule -> !rule.switched())
                        .map(Rule::reason)
                        .findFirst();
    }

    private static Stream<Rule> rules(Scene scene, Setting<?> setting) {
        return RULES.stream()
                .filter(rule -> rule.covers().test(setting) && rule.unused().test(scene));
    }

    private static Rule rule(Predicate<Setting<?>> covers, Predicate<Scene> unused, String reason) {
        return new Rule(covers, unused, reason, false);
    }

    private static Rule switched(Predicate<Setting<?>> covers, Predicate<Scene> unused, String reason) {
        return new Rule(covers, unused, reason, true);
    }

    private static Predicate<Setting<?>> among(Setting<?>... settings) {
        return List.of(settings)::contains;
    }

    private static Predicate<Setting<?>> in(String section) {
        return setting -> setting.section().equals(section);
    }

    /** The rest of a setting's table. */
    private static Predicate<Setting<?>> others(Setting<?> setting) {
        return in(setting.section()).and(among(setting).negate());
    }

    private static Predicate<Scene> lacks(Class<? extends Backdrop> kind) {
        return scene -> !kind.isInstance(Backdrop.of(scene));
    }
}

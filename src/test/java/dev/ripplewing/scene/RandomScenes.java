package dev.ripplewing.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scenes drawn from everything that the settings allow, with the ends of each range as likely as its middle. */
public final class RandomScenes {
    private final SplittableRandom random;
    private final Function<Setting<?>, Path> files;

    /** {@code files} gives a file that suits a setting. */
    public RandomScenes(long seed, Function<Setting<?>, Path> files) {
        random = new SplittableRandom(seed);
        this.files = files;
    }

    /** Each setting is given with this chance. */
    public Scene settings(double chance) {
        return settings(Settings.all(), chance);
    }

    /** Of every kind, with times up to {@code latest}. */
    public List<Event> events(int most, double latest) {
        List<String> tables = EventKeys.TABLES.keySet().stream().sorted().toList();
        return IntStream.range(0, random.nextInt(most + 1))
                .mapToObj(i -> oneOf(tables))
                .map(table -> EventKeys.toEvent(
                        table,
                        settings(EventKeys.TABLES.get(table), table.equals("change") ? 0.05 : 0.6)
                                .with(EventKeys.TIME, random.nextDouble(latest))))
                .toList();
    }

    private Scene settings(List<Setting<?>> keys, double chance) {
        Scene scene = Scene.defaults();
        for (Setting<?> setting : keys) {
            if (random.nextDouble() < chance) {
                scene = withAnyValue(scene, setting);
            }
        }
        return scene;
    }

    @SuppressWarnings("unchecked") // candidate() gives the type of the setting's kind
    private <T> Scene withAnyValue(Scene scene, Setting<T> setting) {
        T value = Stream.generate(() -> (T) candidate(setting))
                .limit(100_000)
                .filter(setting.kind()::accepts)
                .findFirst()
                .orElseThrow();
        return scene.with(setting, value);
    }

    private Object candidate(Setting<?> setting) {
        Object usual = Scene.defaults().get(setting);
        if (setting.kind() instanceof Kind.Real real) {
            return number(real.min, real.max);
        } else if (setting.kind() instanceof Kind.Whole whole) {
            return (int) number(whole.min, whole.max);
        } else if (setting.kind() instanceof Kind.Choice<?> choice) {
            return oneOf(choice.options);
        } else if (usual instanceof Size) {
            return new Size((int) number(1, 16384), (int) number(1, 16384));
        } else if (usual instanceof Vec2) {
            return random.nextBoolean()
                    ? new Vec2(random.nextDouble(), random.nextDouble())
                    : new Vec2(anyMagnitude(), anyMagnitude());
        } else if (usual instanceof Optional) {
            return random.nextInt(3) == 0 ? Optional.of(files.apply(setting)) : Optional.empty();
        }
        return random.nextBoolean();
    }

    private double number(double min, double max) {
        return oneOf(List.of(min, max, random.nextDouble(min, max), Math.max(min, Math.min(anyMagnitude(), max))));
    }

    private double anyMagnitude() {
        double exponent = random.nextBoolean() ? random.nextInt(-8, 5) : random.nextDouble(-3, 4);
        return oneOf(List.of(1, 1, 1, -1, 0)) * Math.pow(10, exponent);
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

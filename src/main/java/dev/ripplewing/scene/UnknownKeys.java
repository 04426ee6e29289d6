package dev.ripplewing.scene;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;

/** Says what is wrong with a key: it is in the wrong table, misspelt, or like none that there is. */
final class UnknownKeys {
    private static final String SEE_LIST = "docs/settings.md lists the settings";

    private UnknownKeys() {}

    static boolean isSetting(String key) {
        return keys(Settings.all()).contains(key);
    }

    static boolean isKey(String table, String key) {
        return eventKeys(table).contains(key);
    }

    static BadInputException amongSettings(String key) {
        List<String> known = keys(Settings.all());
        String section = key.substring(0, Math.max(0, key.indexOf('.')));
        List<String> neighbours = Settings.all().stream()
                .filter(it -> !section.isEmpty() && it.section().equals(section))
                .map(Setting::name)
                .toList();
        String inner = key.substring(key.indexOf('.') + 1);
        if (isSetting(inner)) {
            return unknown(key, Spelling.suggest(inner) + " Write it " + place(Settings.named(inner)));
        }
        if (Tables.KEYS.containsKey(section) || key.equals(EventKeys.TIME.key())) {
            return unknown(key, "It is no setting. An event's keys go in a scene file, under a table such as [[drop]]");
        }
        String advice = Spelling.nearest(inner, neighbours)
                .map(name -> section + "." + name)
                .or(() -> Spelling.nearest(key, known))
                .map(Spelling::suggest)
                .orElse(neighbours.isEmpty() ? SEE_LIST : "[" + section + "] takes " + String.join(", ", neighbours));
        return unknown(key, advice);
    }

    static BadInputException inEvent(String table, String key) {
        List<String> known = eventKeys(table);
        String fullKey = table + "." + key;
        if (known.containsAll(keys(Settings.all()))) {
            return unknown(
                    fullKey, Spelling.nearest(key, known).map(Spelling::suggest).orElse(SEE_LIST));
        }
        String takes = "[[" + table + "]] takes " + String.join(", ", known);
        String settings = Settings.all().stream()
                .filter(it -> it.key().equals(key) || it.name().equals(key))
                .map(it -> it.key() + " " + place(it))
                .collect(joining(", or "));
        if (!settings.isEmpty()) {
            return unknown(
                    fullKey,
                    "Every key below [[" + table + "]] belongs to it, up to the next table. Write the setting "
                            + settings + ". " + takes);
        }
        return unknown(
                fullKey,
                Spelling.nearest(key, known)
                        .map(it -> Spelling.suggest(table + "." + it))
                        .orElse(takes));
    }

    private static String place(Setting<?> setting) {
        return setting.section().isEmpty()
                ? "at the top of the file, above the first table"
                : "as " + setting.name() + " under [" + setting.section() + "]";
    }

    private static List<String> eventKeys(String table) {
        return keys(requireNonNull(Tables.KEYS.get(table)));
    }

    private static List<String> keys(List<Setting<?>> settings) {
        return settings.stream().map(Setting::key).toList();
    }

    private static BadInputException unknown(String key, String advice) {
        return new BadInputException("unknown key " + Spelling.excerpt(key) + ". " + advice);
    }
}

package dev.ripplewing.cli;

import dev.ripplewing.gpu.PipelineCache;
import java.util.Map;

/** Where the commands keep compiled pipelines. */
final class CacheFolder {
    private CacheFolder() {}

    static void setProperty() {
        System.getProperties()
                .putIfAbsent(
                        PipelineCache.FOLDER_PROPERTY,
                        of(System.getProperty("os.name"), System.getenv(), System.getProperty("user.home")));
    }

    /** The system's usual place, unless the user names another. Empty for none. */
    static String of(String system, Map<String, String> environment, String userHome) {
        String chosen = environment.get("RIPPLEWING_CACHE");
        if (chosen != null) {
            return chosen;
        }
        if (system.startsWith("Windows")) {
            return environment.getOrDefault("LOCALAPPDATA", userHome + "\\AppData\\Local") + "\\Ripplewing\\Cache";
        }
        String home = environment.getOrDefault("HOME", userHome);
        String xdg = environment.getOrDefault("XDG_CACHE_HOME", "");
        String folder = system.startsWith("Mac")
                ? home + "/Library/Caches/Ripplewing"
                : (xdg.startsWith("/") ? xdg : home + "/.cache") + "/ripplewing";
        // Java calls the home of a user who has none, as in many containers, "?".
        return folder.startsWith("/") ? folder : "";
    }
}

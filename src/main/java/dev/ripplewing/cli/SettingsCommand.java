package dev.ripplewing.cli;

import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Setting;
import dev.ripplewing.scene.Settings;
import picocli.CommandLine.Command;

@Command(name = "settings", description = "Lists every setting, as a Markdown table.")
final class SettingsCommand extends Subcommand {
    @Override
    public void run() {
        out().println("| Key | Default | Allowed | Meaning |");
        out().println("|---|---|---|---|");
        for (Setting<?> setting : Settings.all()) {
            out().println("| `" + setting.key() + "` | `" + setting.format(Scene.defaults()) + "` | "
                    + setting.kind().allowed() + " | " + setting.meaning() + " |");
        }
    }
}

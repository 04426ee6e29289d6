package dev.ripplewing.bench;

import dev.ripplewing.scene.View;
import dev.ripplewing.scene.Water;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The scenes of a suite. */
public record SuiteResult(List<SceneResult> scenes) implements Result {
    @Override
    public List<Map<String, Object>> json() {
        return scenes.stream().flatMap(scene -> scene.json().stream()).toList();
    }

    /** One repeat has no spread, so that column is there only if a scene has more. */
    @Override
    public String table() {
        boolean repeated = scenes.stream().anyMatch(scene -> scene.repeats().size() > 1);
        StringBuilder table = new StringBuilder(String.format(
                Locale.ROOT,
                "%n%-21s%10s%10s%8s%10s%s%9s%9s%9s%9s%9s%n",
                "scene",
                "size",
                "grid",
                "quality",
                "frame ms",
                repeated ? "  spread" : "",
                "p99 ms",
                "CPU ms",
                "GPU ms",
                "stutters",
                "GPU MiB"));
        for (SceneResult scene : scenes) {
            table.append(String.format(
                    Locale.ROOT,
                    "%-21s%10s%10s%8s%10.3f%s%9.3f%9.3f%9.3f%9d%9.1f%n",
                    scene.load().name(),
                    scene.load().size(),
                    scene.load().scene().get(Water.GRID),
                    scene.load().scene().get(View.QUALITY).name().toLowerCase(Locale.ROOT),
                    scene.frameTimes().mean(),
                    repeated ? spread(scene) : "",
                    scene.frameTimes().percentile(99),
                    scene.samples(SceneResult.Frame::cpuMillis).mean(),
                    scene.samples(SceneResult.Frame::gpuMillis).mean(),
                    scene.stutters(),
                    scene.gpuBytes() / 0x1p20));
        }
        return table.toString();
    }

    private static String spread(SceneResult scene) {
        return scene.repeats().size() > 1 ? String.format(Locale.ROOT, "%7.1f%%", scene.spreadPercent()) : "       -";
    }
}

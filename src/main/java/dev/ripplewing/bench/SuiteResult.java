package dev.ripplewing.bench;

import dev.ripplewing.bench.SceneResult.Frame;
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

    @Override
    public String table() {
        StringBuilder table =
                new StringBuilder(String.format(Locale.ROOT, "%n%-21s%10s%10s%8s%10s%8s%9s%9s%9s%9s%9s%n", (Object[])
                        "scene,size,grid,quality,frame ms,spread,p99 ms,CPU ms,GPU ms,stutters,GPU MiB"
                                .split(",", -1)));
        for (SceneResult scene : scenes) {
            table.append(String.format(
                    Locale.ROOT,
                    "%-21s%10s%10s%8s%10.3f%7.1f%%%9.3f%9.3f%9.3f%9d%9.1f%n",
                    scene.load().name(),
                    scene.load().size(),
                    scene.load().scene().get(Water.GRID),
                    scene.load().scene().get(View.QUALITY).name().toLowerCase(Locale.ROOT),
                    scene.frameTimes().mean(),
                    scene.spreadPercent(),
                    scene.frameTimes().percentile(99),
                    scene.samples(Frame::cpuMillis).mean(),
                    scene.samples(Frame::gpuMillis).mean(),
                    scene.stutters(),
                    scene.gpuBytes() / 0x1p20));
        }
        return table.toString();
    }
}

package dev.ripplewing.bench;

import java.util.List;
import java.util.Map;

/** A scene that was the first thing the program did, so that its first frame tells how long a launch takes. */
public record SingleSceneResult(SceneResult scene, long launchMillis) implements Result {
    @Override
    public List<Map<String, Object>> json() {
        return scene.json();
    }

    @Override
    public Map<String, Object> extras() {
        return Json.object("launch_ms", launchMillis);
    }

    @Override
    public String table() {
        return scene.table() + SceneTable.figure("Launch to first frame", (double) launchMillis, "ms");
    }
}

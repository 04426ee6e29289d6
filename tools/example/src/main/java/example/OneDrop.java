package example;

import dev.ripplewing.Headless;
import dev.ripplewing.media.OutputFiles;
import dev.ripplewing.media.Pixels;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Vec2;
import java.nio.file.Path;

/** Ripples with no Vulkan code at all. */
public final class OneDrop {
    private OneDrop() {}

    public static void main(String[] args) {
        Scene scene = Scene.defaults().with("water.solver=physical").with("water.grid=[256,256]");
        try (Headless renderer = Headless.open(scene)) {
            renderer.add(new Drop(0, new Vec2(0.5, 0.5), 0.008, 0.01, Drop.Shape.CRATER));
            Pixels pixels = renderer.advanceTo(1.2).picture(960, 540);
            OutputFiles.writePng(Path.of("drop.png"), pixels);
        }
        System.out.println("Wrote drop.png");
    }
}

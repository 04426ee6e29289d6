package dev.ripplewing.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ripplewing.media.Pixels;
import dev.ripplewing.testing.Desktop;
import dev.ripplewing.testing.GpuTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real window under validation, treated roughly. */
@GpuTest
class WindowEndurance {
    @TempDir
    Path folder;

    @Test
    void threeHundredResizesAmongOtherChanges() {
        List<String> keys = List.of("v", "p", "n", "F11", "v", "F11");
        SplittableRandom random = new SplittableRandom(7);
        try (Desktop desktop = new Desktop(folder);
                DemoDriver demo = new DemoDriver(desktop, folder, "--size 160x120 --set water.grid=[64,64]")) {
            for (int i = 0; i < 300; i++) {
                demo.send("windowsize W " + random.nextInt(1, 300) + " " + random.nextInt(1, 200));
                if (i % 5 == 4) {
                    String key = keys.get(i / 5 % keys.size());
                    demo.send("key " + key);
                    demo.screenshot(); // or a slow device would skip most of the sizes and presets
                }
            }
            demo.send("windowsize W 201 133");
            demo.screenshotWhen("it has the last size", it -> it.width() == 201 && it.height() == 133);
            assertThat(demo.quit()).isEmpty();
        }
    }

    /** A shockwave's radius is a clock: this one would cross the frame in the time that the process is stopped. */
    @Test
    void aStopOfTenSecondsIsNotMadeUpFor() throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("slow.toml"),
                "water.grid = [16, 16]\n[distortion]\nspeed = 0.03\nwidth = 0.05\nstrength = 1\nlifetime = 600");
        try (Desktop desktop = new Desktop(folder);
                DemoDriver demo = new DemoDriver(desktop, folder, "--scene slow.toml --size 320x240")) {
            Pixels still = demo.screenshot();
            demo.send("key h at 160 120 click 3");
            int before = PixelDiff.between(still, demo.screenshotWhen("it shows", PixelDiff.from(still)))
                    .width();
            demo.signal("STOP");
            Thread.sleep(10_000);
            demo.signal("CONT");
            demo.screenshot();
            int after = PixelDiff.between(still, demo.screenshot()).width();
            double seconds = (after - before) / (2 * 0.03 * 240);
            System.out.println("Across a stop of 10 s the scene played " + Math.round(10 * seconds) / 10.0 + " s.");
            assertThat(seconds).isBetween(0.0, 4.0);
            assertThat(demo.quit()).isEmpty();
        }
    }
}

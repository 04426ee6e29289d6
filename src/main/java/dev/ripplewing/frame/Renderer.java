package dev.ripplewing.frame;

import dev.ripplewing.butterfly.Flock;
import dev.ripplewing.butterfly.Wings;
import dev.ripplewing.distortion.ShockwavePass;
import dev.ripplewing.gpu.*;
import dev.ripplewing.scene.Scene;
import dev.ripplewing.scene.Shockwave;
import dev.ripplewing.scene.Size;
import dev.ripplewing.view.Film;
import dev.ripplewing.view.Scenery;
import dev.ripplewing.view.Shot;
import dev.ripplewing.view.ViewBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a world. The demo, {@code render}, {@code bench} and the tests all take this one path. */
public final class Renderer {
    private static final Target.Formats PICTURE = new Target.Formats(Format.RGBA8, false, 1);

    /** All that depends on the frame's size. */
    private record Frame(Film film, Image developed, Image distorted) {
        static Frame of(Owner owner, Device device, Film.Stock stock) {
            Size size = stock.size();
            var spec = Image.Spec.of(PICTURE.color(), size.width(), size.height());
            return new Frame(
                    new Film(owner, device, stock), new Image(owner, device, spec), new Image(owner, device, spec));
        }
    }

    private final Cached<Frame> frames;
    private final Looks looks;
    private final Cached<Wings> wings;
    private final Cached<Wings> offscreenWings;
    private final ShockwavePass shockwaves;

    public Renderer(Owner owner, Device device) {
        frames = new Cached<>(owner);
        looks = new Looks(owner);
        offscreenWings = new Cached<>(owner);
        wings = new Cached<>(owner);
        shockwaves = new ShockwavePass(owner, device, PICTURE);
    }

    /** Returns the picture: RGBA8 that holds sRGB, good until the next call. */
    public Image draw(Commands cmd, World world, Size size) {
        Scene scene = world.scene();
        Film.Stock stock = Film.Stock.of(cmd.device(), scene, size);
        Frame frame = frames.get(cmd, stock, owner -> Frame.of(owner, cmd.device(), stock));
        Target target = frame.film().target();
        Shot shot = new Shot(scene, world.time(), world.sinceTick(), cmd.uniform(ViewBlock.of(scene, size)), target);

        Image surface = world.ripples(cmd).surface(cmd, scene, world.tickFraction());
        Flock flock = world.flock(cmd);
        var cast =
                new Scenery.Cast(surface, other -> drawFlock(cmd, other, flock, offscreenWings), world.boatPose(cmd));
        looks.of(cmd, world, target.formats()).draw(cmd, shot, cast);
        if (flock != null) {
            cmd.pass("butterflies", () -> drawFlock(cmd, shot, flock, wings));
        }
        frame.film().develop(cmd, scene, frame.developed());

        List<Shockwave> live = world.shockwaves();
        if (live.isEmpty()) {
            return frame.developed();
        }
        shockwaves.record(cmd, shot, live, world::origin, frame.developed(), new Target(frame.distorted()));
        return frame.distorted();
    }

    private static void drawFlock(Commands cmd, Shot shot, @Nullable Flock flock, Cached<Wings> wings) {
        if (flock != null) {
            Target.Formats formats = shot.target().formats();
            wings.get(cmd, Wings.key(shot.scene(), formats), owner -> Wings.of(owner, cmd, shot.scene(), formats))
                    .draw(cmd, shot, flock, Target.Start.KEEP);
        }
    }
}

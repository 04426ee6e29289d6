package dev.ripplewing.sim;

import dev.ripplewing.ripple.RainParameters;
import dev.ripplewing.scene.Drop;
import dev.ripplewing.scene.Vec2;
import java.util.ArrayList;
import java.util.List;

/** Lists the rain that has lately fallen, from the same random numbers as made its rings. */
public final class Raindrops {
    private Raindrops() {}

    /** Those of the last {@code seconds}. Past {@code most}, each tick keeps its share. */
    public static List<Drop> latest(World world, double seconds, int most) {
        Clock clock = world.clock();
        RainParameters rain = RippleSettings.rain(world.scene());
        long ticks = (long) Math.ceil(seconds * clock.rate());
        List<Drop> drops = new ArrayList<>();
        for (long tick = Math.max(0, clock.ticks() - ticks); tick < clock.ticks(); tick++) {
            double time = (tick + 1) / clock.rate();
            rain.fall(
                    EventQueue.random(world.scene(), tick, 0),
                    Math.max(1, most / ticks),
                    (u, v, size) -> drops.add(
                            new Drop(time, new Vec2(u, v), rain.radius() * size, rain.height() * size, rain.shape())));
        }
        return drops;
    }
}

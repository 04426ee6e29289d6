package dev.ripplewing.scene;

/**
 * Gives settings new values while the scene plays.
 *
 * @param settings only those that it {@linkplain Scene#has has} count
 * @param restart whether the water, the butterflies and the boat also start afresh. The clock runs on
 */
public record Change(double time, Scene settings, boolean restart) implements Event {
    public Change {
        EventKeys.TIME.check(time);
        Scene given = settings;
        settings = Scene.defaults().with(given);
        if (given.get(EventKeys.TRANSITION) > 0) {
            settings = settings.copying(EventKeys.TRANSITION, given).copying(EventKeys.EASE, given);
        }
    }

    /** The same change, with its numbers and pairs of numbers moving to their new values over some seconds. */
    public Change over(double seconds, Ease ease) {
        return new Change(time, settings.with(EventKeys.TRANSITION, seconds).with(EventKeys.EASE, ease), restart);
    }

    /** Seconds; 0 if it is made at once. */
    public double duration() {
        return settings.get(EventKeys.TRANSITION);
    }

    public Ease ease() {
        return settings.get(EventKeys.EASE);
    }

    /** The change after which every setting of {@code before} has the value that it has in {@code after}. */
    public static Change between(double time, Scene before, Scene after, boolean restart) {
        Scene settings = Scene.defaults();
        Scene known;
        do { // A default may follow another setting, so one new value can call for more.
            known = settings;
            Scene changed = before.with(known);
            for (Setting<?> setting : Settings.all()) {
                if (!changed.get(setting).equals(after.get(setting))) {
                    settings = settings.copying(setting, after);
                }
            }
        } while (!settings.equals(known));
        return new Change(time, settings, restart);
    }

    /** Whether it does nothing. */
    public boolean isEmpty() {
        return !restart && settings.equals(Scene.defaults());
    }
}

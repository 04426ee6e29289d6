package dev.ripplewing.scene;

/** Something that happens at a time. Later releases may add kinds. */
public sealed interface Event permits Drop, ImageDrop, Stroke, Shockwave, Change {
    /** Seconds from the start. */
    double time();

    /** The same event, some seconds later. */
    default Event delayed(double seconds) {
        double later = time() + seconds;
        if (this instanceof Drop drop) {
            return new Drop(later, drop.at(), drop.radius(), drop.height(), drop.shape());
        } else if (this instanceof ImageDrop it) {
            return new ImageDrop(later, it.at(), it.radius(), it.height(), it.image());
        } else if (this instanceof Stroke it) {
            return new Stroke(later, it.duration(), it.from(), it.to(), it.radius(), it.height());
        } else if (this instanceof Change change) {
            return new Change(later, change.settings(), change.restart());
        }
        return new Shockwave(later, ((Shockwave) this).at());
    }
}

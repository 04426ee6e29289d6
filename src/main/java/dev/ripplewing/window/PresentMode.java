package dev.ripplewing.window;

import static org.lwjgl.vulkan.KHRSurface.*;

import java.util.Collection;
import java.util.List;

/** When a finished frame replaces the one on the screen. */
public enum PresentMode {
    /** At the next refresh, in order: vsync. The only mode that every driver has. */
    FIFO(VK_PRESENT_MODE_FIFO_KHR),
    /** The same, but a late frame shows at once, and tears. */
    RELAXED(VK_PRESENT_MODE_FIFO_RELAXED_KHR),
    /** At the next refresh, unless a newer frame comes first. MoltenVK lacks it. */
    MAILBOX(VK_PRESENT_MODE_MAILBOX_KHR),
    /** At once, tearing. */
    IMMEDIATE(VK_PRESENT_MODE_IMMEDIATE_KHR);

    final int vk;

    PresentMode(int vk) {
        this.vk = vk;
    }

    /** Whether frames queue for the screen's refresh. */
    boolean waits() {
        return this == FIFO || this == RELAXED;
    }

    /** This one if it is among the {@code offered}; else one that is as free of the refresh rate, or else FIFO. */
    PresentMode orNearest(Collection<Integer> offered) {
        List<PresentMode> choices = waits() ? List.of(this) : List.of(this, MAILBOX, IMMEDIATE);
        return choices.stream()
                .filter(it -> offered.contains(it.vk))
                .findFirst()
                .orElse(FIFO);
    }
}

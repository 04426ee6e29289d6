package dev.ripplewing.window;

import dev.ripplewing.scene.Vec2;

/** Something that the user did. GLFW's callbacks only queue these, so nothing is ever thrown through native code. */
public sealed interface Input {
    /** {@code at} is in the frame, from 0 to 1; beyond that while a drag goes on outside the window. */
    record Move(Vec2 at) implements Input {}

    /** The pointer has left the window. */
    record Leave() implements Input {}

    /** {@code button} is one of GLFW's. */
    record Button(int button, boolean down) implements Input {}

    /** Positive away from the user. */
    record Wheel(double notches) implements Input {}

    /** {@code token} is GLFW's, which names a key by its place on a US keyboard. */
    record Key(int token, boolean down, boolean repeat) implements Input {}

    /** A character in the user's layout, and the key that made it. */
    record Typed(int codePoint, Key key) implements Input {
        /** The Latin letter that this stands for, in lower case. In another script, the key's place decides. */
        public int mnemonic() {
            boolean otherScript = Character.isLetter(codePoint)
                    && Character.UnicodeScript.of(codePoint) != Character.UnicodeScript.LATIN;
            // The tokens of letter keys are their ASCII capitals.
            return Character.toLowerCase(otherScript ? key.token() : codePoint);
        }
    }

    record Dropped(String file) implements Input {}
}

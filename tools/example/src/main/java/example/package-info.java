/** A swimming pool with a floating ball. Only {@link example.Game} and {@link example.OneDrop} are about the effects. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;

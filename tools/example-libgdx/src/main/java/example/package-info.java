/** A small boating game. Start at {@link example.BoatGame}. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;

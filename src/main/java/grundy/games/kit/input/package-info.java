/** Bounded numbers, and the reader of an input. */
@NullMarked
package grundy.games.kit.input;

import org.jspecify.annotations.NullMarked;

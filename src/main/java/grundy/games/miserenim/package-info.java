/** Nim in which taking the last stone loses. */
@NullMarked
package grundy.games.miserenim;

import org.jspecify.annotations.NullMarked;

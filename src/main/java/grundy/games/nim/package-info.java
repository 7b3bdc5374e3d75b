/** Nim. Its piles may be empty. */
@NullMarked
package grundy.games.nim;

import org.jspecify.annotations.NullMarked;

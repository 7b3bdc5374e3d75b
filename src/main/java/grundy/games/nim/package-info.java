/** Nim, Misère Nim, Nimble and Poker Nim. */
@NullMarked
package grundy.games.nim;

import org.jspecify.annotations.NullMarked;

/** The four games of Tower Breakers. */
@NullMarked
package grundy.games.towers;

import org.jspecify.annotations.NullMarked;

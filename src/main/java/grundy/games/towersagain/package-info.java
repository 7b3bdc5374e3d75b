/** Towers that break into several of equal height. */
@NullMarked
package grundy.games.towersagain;

import org.jspecify.annotations.NullMarked;

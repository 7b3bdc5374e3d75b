/** One unit a problem: its bounds, its function, its families and its rule model. */
@NullMarked
package grundy.games.problems;

import org.jspecify.annotations.NullMarked;

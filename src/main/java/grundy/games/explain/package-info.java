/**
 * One unit a problem that says who wins a game and why, at any size. Unlike the rule models, these
 * use the theory; tests play their moves in the models.
 */
@NullMarked
package grundy.games.explain;

import org.jspecify.annotations.NullMarked;

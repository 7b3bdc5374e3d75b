/**
 * The bases of explainers, which say who wins a game of any size and why. Unlike the rule models
 * they use the theory; tests play their moves in the models.
 */
@NullMarked
package grundy.games.kit.explain;

import org.jspecify.annotations.NullMarked;

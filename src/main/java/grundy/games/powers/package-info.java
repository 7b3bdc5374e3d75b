/** Powers of two that get signs in turn, for or against a multiple of 17. */
@NullMarked
package grundy.games.powers;

import org.jspecify.annotations.NullMarked;

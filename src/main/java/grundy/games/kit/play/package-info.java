/**
 * Play against a perfect opponent. A problem gives its {@link grundy.games.kit.play.GameState}, and
 * a {@link grundy.games.kit.play.Match} does the rest for both front ends.
 */
@NullMarked
package grundy.games.kit.play;

import org.jspecify.annotations.NullMarked;

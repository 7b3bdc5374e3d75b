/**
 * One unit a problem that knows only its rules: positions, legal moves, and who has won. The
 * searches in {@link grundy.game} solve them, to check the references and to fill charts.
 */
@NullMarked
package grundy.games.model;

import org.jspecify.annotations.NullMarked;

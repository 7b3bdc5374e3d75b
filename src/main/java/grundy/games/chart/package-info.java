/** Tables of small positions, and the periods that they show. */
@NullMarked
package grundy.games.chart;

import org.jspecify.annotations.NullMarked;

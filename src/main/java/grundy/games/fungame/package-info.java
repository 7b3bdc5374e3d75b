/** Two arrays whose indices are claimed in turn, for the higher total. */
@NullMarked
package grundy.games.fungame;

import org.jspecify.annotations.NullMarked;

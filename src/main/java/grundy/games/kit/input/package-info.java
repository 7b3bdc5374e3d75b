/** A problem's declared input, the bounds that it gives, and the reader of its games. */
@NullMarked
package grundy.games.kit.input;

import org.jspecify.annotations.NullMarked;

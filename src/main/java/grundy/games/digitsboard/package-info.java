/** A board of digits that is cut into pieces, until each is one cell or all primes. */
@NullMarked
package grundy.games.digitsboard;

import org.jspecify.annotations.NullMarked;

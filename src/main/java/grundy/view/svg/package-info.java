/**
 * Draws a position and its winning move as SVG. A drawing has classes and no styles or scripts of
 * its own, and is laid out to be read on a phone.
 */
@NullMarked
package grundy.view.svg;

import org.jspecify.annotations.NullMarked;

/** Checks a problem set itself: its cases, its answers and its references. */
@NullMarked
package grundy.verify;

import org.jspecify.annotations.NullMarked;

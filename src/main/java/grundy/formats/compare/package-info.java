/** Compares an output with its answer token by token, under a package's flags or a tolerance. */
@NullMarked
package grundy.formats.compare;

import org.jspecify.annotations.NullMarked;

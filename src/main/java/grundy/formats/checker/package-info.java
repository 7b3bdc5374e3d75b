/** Asks an author's checker or validator, by testlib's conventions or a package's. */
@NullMarked
package grundy.formats.checker;

import org.jspecify.annotations.NullMarked;

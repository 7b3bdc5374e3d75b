/** Opens ZIP archives that nobody has vouched for, within limits of size and count. */
@NullMarked
package grundy.io.archive;

import org.jspecify.annotations.NullMarked;

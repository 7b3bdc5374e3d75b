/** A problem's folder, and its files of settings and cases, whatever its format. */
@NullMarked
package grundy.formats.files;

import org.jspecify.annotations.NullMarked;

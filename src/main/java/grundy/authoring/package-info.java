/** Work on a problem itself: writing its cases to files, and checking its cases and solutions. */
@NullMarked
package grundy.authoring;

import org.jspecify.annotations.NullMarked;

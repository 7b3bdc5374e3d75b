/** Makes text from outside safe to show, and short enough to read. */
@NullMarked
package grundy.text;

import org.jspecify.annotations.NullMarked;

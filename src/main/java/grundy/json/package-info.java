/** Records to JSON and back. */
@NullMarked
package grundy.json;

import org.jspecify.annotations.NullMarked;

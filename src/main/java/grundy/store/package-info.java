/** What is kept between commands: the history for good, and caches only to save time. */
@NullMarked
package grundy.store;

import org.jspecify.annotations.NullMarked;

/**
 * What is kept between commands only to save time: class-data archives, and cases with their
 * answers. A cache that is stale, damaged or unwritable costs time and changes no result.
 */
@NullMarked
package grundy.store.cache;

import org.jspecify.annotations.NullMarked;

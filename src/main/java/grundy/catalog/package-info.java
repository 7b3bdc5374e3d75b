/** The 15 problems as the judge sees them: lookup, cases, references, statements and starters. */
@NullMarked
package grundy.catalog;

import org.jspecify.annotations.NullMarked;

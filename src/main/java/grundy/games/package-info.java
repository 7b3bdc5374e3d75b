/** The 15 problems as the judge sees them: lookup, cases, references, statements and starters. */
@NullMarked
package grundy.games;

import org.jspecify.annotations.NullMarked;

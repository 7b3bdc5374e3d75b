/** The two ways a command fails without a verdict: the caller's input, or the judge's own fault. */
@NullMarked
package grundy.fault;

import org.jspecify.annotations.NullMarked;

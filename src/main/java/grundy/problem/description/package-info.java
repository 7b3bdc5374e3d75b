/**
 * The language that says what a valid input is, and the validator, generator and shrinker that come
 * from one text in it. {@link grundy.problem.description.Description} is the way in.
 *
 * <p>The parser makes a tree of rules. Every name has a slot, numbered in the order of the text,
 * and whatever walks the rules keeps each name's latest value in an array of those slots. The
 * validator alone decides what is valid: what the generator and the shrinker write passes through
 * it before anyone sees it.
 */
@NullMarked
package grundy.problem.description;

import org.jspecify.annotations.NullMarked;

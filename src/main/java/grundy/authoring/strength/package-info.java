/**
 * Finds wrong programs that a problem's cases accept, and the cases that would reject them.
 *
 * <p>{@code Mutator} makes the programs from the reference, and {@code InputPool} the inputs, which
 * the reference answers once. {@code MutantRuns} runs one on the other. {@code Strength} reports
 * what is missed, and {@code Strengthening} chooses the cases to add.
 */
@NullMarked
package grundy.authoring.strength;

import org.jspecify.annotations.NullMarked;

/**
 * Guesses the description of an input from examples of it.
 *
 * <p>{@link LayoutSearch} finds the simplest {@link Part}s that read every example: which lines
 * there are, and which numbers count them. Its {@link Reading} says what each part held, and {@link
 * Describer} turns that into text, asking {@link Numbers}, {@link Letters} and {@link EdgeList}
 * what the values have in common. {@link InputGuess} is the way in, and has the validator check the
 * text.
 *
 * <p>A guess errs on the narrow side, because an invalid input makes a false failure. The exception
 * is ties, where many slips hide: they are ruled out only on evidence.
 */
@NullMarked
package grundy.problem.guess;

import org.jspecify.annotations.NullMarked;

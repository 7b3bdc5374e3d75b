/**
 * Problems of the user's own: a folder of cases or a Kattis problem package, as it is or in a ZIP.
 *
 * <p>{@link grundy.formats.ProblemReader} tells the two apart. Every file is reached through {@link
 * grundy.formats.files.ProblemFolder}, which keeps links from leading outside. What is wrong with a
 * problem is found when it is read, before anything is judged; only a validator can fail later, and
 * that is a fault of the judge.
 */
@NullMarked
package grundy.formats;

import org.jspecify.annotations.NullMarked;

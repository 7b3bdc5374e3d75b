/**
 * Searches for an input that a submission fails on. {@link grundy.engine.stress.Stress} is the way
 * in. Runs are numbered, each input depends only on the seed and its number, and the
 * lowest-numbered failure wins, so the result is the same however many jobs share the work.
 */
@NullMarked
package grundy.engine.stress;

import org.jspecify.annotations.NullMarked;

/**
 * All that a learner reads: a {@link grundy.games.course.Lesson} and a {@link
 * grundy.games.course.Starter} for each problem, and the {@link grundy.games.course.Primer}. The
 * words are Markdown resources beside these classes. Bounds, limits and samples are filled in from
 * the catalog.
 */
@NullMarked
package grundy.games.course;

import org.jspecify.annotations.NullMarked;

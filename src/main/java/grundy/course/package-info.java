/**
 * All that a learner reads: a {@link grundy.course.Lesson} and a {@link grundy.course.Starter} for
 * each problem, and the {@link grundy.course.Primer}. The words are Markdown resources beside these
 * classes. Bounds, limits and samples are filled in from the catalog.
 */
@NullMarked
package grundy.course;

import org.jspecify.annotations.NullMarked;

/** Runs the rules of a game that a user wrote, confined as a submission is. */
@NullMarked
package grundy.engine.explore;

import org.jspecify.annotations.NullMarked;

/** What an explainer says of a game: words, a picture and the play to the end. */
@NullMarked
package grundy.problem.explanation;

import org.jspecify.annotations.NullMarked;

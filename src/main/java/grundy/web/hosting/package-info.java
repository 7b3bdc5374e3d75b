/**
 * What a class adds to the server: its people, the teacher's pages, the scoreboard and the marks.
 */
@NullMarked
package grundy.web.hosting;

import org.jspecify.annotations.NullMarked;

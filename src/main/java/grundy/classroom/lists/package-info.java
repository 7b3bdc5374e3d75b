/** Class lists and the spreadsheets that they come in. */
@NullMarked
package grundy.classroom.lists;

import org.jspecify.annotations.NullMarked;

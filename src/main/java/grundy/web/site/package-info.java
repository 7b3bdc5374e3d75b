/**
 * What is served and to whom: the problems as they are on the disk, the viewer, and the frame of a
 * page.
 */
@NullMarked
package grundy.web.site;

import org.jspecify.annotations.NullMarked;

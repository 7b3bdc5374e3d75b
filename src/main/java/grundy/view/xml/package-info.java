/** Results as XML, for other programs to read. */
@NullMarked
package grundy.view.xml;

import org.jspecify.annotations.NullMarked;

/** Results as HTML, SVG, XML and terminal text. A view decides nothing. */
@NullMarked
package grundy.view;

import org.jspecify.annotations.NullMarked;

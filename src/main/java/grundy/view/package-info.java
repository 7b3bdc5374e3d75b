/** Results as HTML, SVG and terminal text. A view decides nothing. */
@NullMarked
package grundy.view;

import org.jspecify.annotations.NullMarked;

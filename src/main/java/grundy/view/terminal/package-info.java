/** Results as text for a terminal. Whatever came from a user or a program is made visible first. */
@NullMarked
package grundy.view.terminal;

import org.jspecify.annotations.NullMarked;

/**
 * What a command has around it: its streams, folders and exit status, and an engine that starts
 * early.
 */
@NullMarked
package grundy.cli.console;

import org.jspecify.annotations.NullMarked;

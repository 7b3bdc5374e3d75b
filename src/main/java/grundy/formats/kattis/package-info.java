/** The parts of a Kattis package: its settings, limits, cases, scoring and example solutions. */
@NullMarked
package grundy.formats.kattis;

import org.jspecify.annotations.NullMarked;

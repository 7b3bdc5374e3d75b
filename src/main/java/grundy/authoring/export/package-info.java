/**
 * Writes any problem as a package. {@code Exportable} is what a problem has to give, whatever it
 * was read from, and {@code PackageExport} lays that out for one {@code Target}.
 */
@NullMarked
package grundy.authoring.export;

import org.jspecify.annotations.NullMarked;

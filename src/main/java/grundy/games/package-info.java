/**
 * The built-in problems. {@link grundy.games.Catalog} lists them, and each has its format and
 * families, its rule model and its explainer, in one package with its variants. They share {@code
 * theory} and {@code kit}; {@code course} has their texts.
 */
@NullMarked
package grundy.games;

import org.jspecify.annotations.NullMarked;

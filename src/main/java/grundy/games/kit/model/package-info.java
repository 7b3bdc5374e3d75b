/**
 * The bases of rule models. A model knows only the rules, so a search of it can check a reference
 * and fill a chart.
 */
@NullMarked
package grundy.games.kit.model;

import org.jspecify.annotations.NullMarked;

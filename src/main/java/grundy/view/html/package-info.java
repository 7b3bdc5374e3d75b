/**
 * Shows results as HTML. A result becomes a {@link grundy.view.html.ResultView}, cut to a bounded
 * size, which the partial {@code report/result} renders; {@link grundy.view.html.HtmlReport} wraps
 * that in a page of its own, and {@link grundy.view.html.ReportFolder} keeps such pages on disk.
 */
@NullMarked
package grundy.view.html;

import org.jspecify.annotations.NullMarked;

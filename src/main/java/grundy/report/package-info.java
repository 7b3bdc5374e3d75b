/**
 * Shows results as HTML. A result becomes a {@link grundy.report.ResultView}, cut to a bounded
 * size, which the partial {@code report/result} renders; {@link grundy.report.HtmlReport} wraps
 * that in a page of its own, and {@link grundy.report.ReportFolder} keeps such pages on disk.
 */
@NullMarked
package grundy.report;

import org.jspecify.annotations.NullMarked;

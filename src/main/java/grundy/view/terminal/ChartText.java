package grundy.view.terminal;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.ChartPeriod;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Charts as the terminal shows them. A long one is folded, at a multiple of its period. */
public final class ChartText {
  private ChartText() {}

  public static String of(String heading, List<Chart> charts, boolean colours) {
    Page page = new Page(colours);
    page.line(page.bold(heading));
    if (charts.stream().flatMap(ChartText::cells).anyMatch(Chart.outcome(false)::equals)) {
      page.line("W: the player to move wins. L: the player to move loses.");
    }
    if (charts.stream().flatMap(ChartText::cells).anyMatch("D"::equals)) {
      page.line("D: a draw, by endless play.");
    }
    if (charts.stream().anyMatch(ChartText::hasGrundyNumbers)) {
      page.line("The player to move loses exactly where the Grundy number is 0.");
    }
    for (Chart chart : charts) {
      page.gap().paragraph(chart.title());
      addTable(page, chart);
      page.gap();
      if (chart.periods().isEmpty()) {
        page.line("No period was found.");
      }
      addPeriods(page, chart.periods());
    }
    return page.toString();
  }

  private static void addTable(Page page, Chart chart) {
    Axis across = chart.across();
    String corner = (chart.down() == null ? "" : chart.down().name() + "\\") + across.name();
    List<String> headings = across.map(Integer::toString);
    int labelWidth =
        2 + widest(Stream.concat(Stream.of(corner), chart.rows().stream().map(Chart.Row::label)));
    int cellWidth = 1 + widest(Stream.concat(headings.stream(), cells(chart)));
    int fitting = (Page.WIDTH - labelWidth - 1) / cellWidth;
    int period =
        chart.periods().stream().mapToInt(ChartPeriod::length).filter(n -> n > 1).max().orElse(10);
    int step = period <= fitting && headings.size() > fitting ? fitting / period * period : fitting;
    for (int from = 0; from < headings.size(); from += step) {
      int to = Math.min(headings.size(), from + step);
      StringBuilder top = new StringBuilder(Page.right(corner, labelWidth) + " ");
      headings.subList(from, to).forEach(cell -> top.append(Page.right(cell, cellWidth)));
      page.gap().line(page.faint(top.toString()));
      for (Chart.Row row : chart.rows()) {
        StringBuilder line =
            new StringBuilder(page.faint(Page.right(row.label(), labelWidth)) + " ");
        for (String cell : row.cells().subList(from, to)) {
          String padded = Page.right(cell, cellWidth);
          line.append(cell.equals(Chart.outcome(true)) ? page.faint(padded) : padded);
        }
        page.line(line.toString());
      }
    }
  }

  /** Rows that repeat alike share their lines. */
  private static void addPeriods(Page page, List<ChartPeriod> periods) {
    Map<String, List<String>> findings = new LinkedHashMap<>();
    for (ChartPeriod repeat : periods) {
      findings.computeIfAbsent(finding(repeat), unused -> new ArrayList<>()).add(repeat.of());
    }
    findings.forEach(
        (finding, rows) -> page.paragraph(String.join(" and ", rows) + ": " + finding));
  }

  private static String finding(ChartPeriod repeat) {
    return (repeat.length() == 1 ? "no change" : "period " + repeat.length())
        + (" from " + repeat.axis() + " = " + repeat.from() + ". ")
        + ((repeat.proven() ? "Proven: " : "Only observed: ") + repeat.evidence() + ".");
  }

  private static boolean hasGrundyNumbers(Chart chart) {
    return Stream.concat(Stream.of(chart.title()), chart.rows().stream().map(Chart.Row::label))
        .anyMatch(words -> words.startsWith("Grundy"));
  }

  private static Stream<String> cells(Chart chart) {
    return chart.rows().stream().flatMap(row -> row.cells().stream());
  }

  private static int widest(Stream<String> cells) {
    return cells.mapToInt(String::length).max().orElse(0);
  }
}

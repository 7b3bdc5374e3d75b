package grundy.games.kit.chart;

import grundy.games.theory.Period;

/**
 * A period in a chart.
 *
 * @param of the label of a row, or "Rows" or "Columns" in a grid
 * @param from the value of {@code axis} at which it starts
 * @param evidence the proof, or how far it was seen
 */
public record ChartPeriod(
    String of, String axis, int from, int length, boolean proven, String evidence) {
  public static ChartPeriod observed(String of, Axis axis, Period period) {
    String evidence = "seen up to " + axis.name() + " = " + axis.last();
    return new ChartPeriod(
        of, axis.name(), axis.first() + period.start(), period.length(), false, evidence);
  }

  /** A period found by {@link Period#proven} with this memory. */
  public static ChartPeriod proven(String of, Axis axis, Period period, int memory) {
    int from = axis.first() + period.start();
    String evidence =
        memory == 1
            ? "each value decides the next, and the one at "
            : "any " + memory + " values in a row decide the next, and those from ";
    evidence +=
        (axis.name() + " = " + from + (memory == 1 ? " comes" : " come"))
            + (" again at " + axis.name() + " = " + (from + period.length()));
    return new ChartPeriod(of, axis.name(), from, period.length(), true, evidence);
  }
}

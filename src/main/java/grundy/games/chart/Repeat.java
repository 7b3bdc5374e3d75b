package grundy.games.chart;

import grundy.games.theory.Period;

/**
 * A period in a chart.
 *
 * @param of the label of a row, or "Rows" or "Columns" in a grid
 * @param from the value of {@code axis} at which it starts
 * @param evidence the proof, or how far it was seen
 */
public record Repeat(
    String of, String axis, int from, int length, boolean proven, String evidence) {

  public static Repeat observed(String of, Axis axis, Period period) {
    String evidence = "seen up to " + axis.name() + " = " + axis.last();
    return new Repeat(
        of, axis.name(), axis.first() + period.start(), period.length(), false, evidence);
  }

  /** A period found by {@link Period#proven} with this memory. */
  public static Repeat proven(String of, Axis axis, Period period, int memory) {
    int from = axis.first() + period.start();
    String evidence =
        memory == 1
            ? "each value decides the next, and the one at "
            : "any " + memory + " values in a row decide the next, and those from ";
    evidence +=
        (axis.name() + " = " + from + (memory == 1 ? " comes" : " come"))
            + (" again at " + axis.name() + " = " + (from + period.length()));
    return new Repeat(of, axis.name(), from, period.length(), true, evidence);
  }
}

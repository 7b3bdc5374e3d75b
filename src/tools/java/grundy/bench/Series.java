package grundy.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Repeated measurements of one thing. */
final class Series {
  private final String format;
  private final String unit;
  private final List<Double> values = new ArrayList<>();

  private Series(String format, String unit) {
    this.format = format;
    this.unit = unit;
  }

  static Series ofSeconds() {
    return new Series("%.2f", "s");
  }

  static Series ofMillis() {
    return new Series("%.0f", "ms");
  }

  static Series ofRates() {
    return new Series("%,.1f", "runs/s");
  }

  void add(double value) {
    values.add(value);
    Collections.sort(values);
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  double median() {
    return (values.get((values.size() - 1) / 2) + values.get(values.size() / 2)) / 2;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        format + " %s (" + format + " to " + format + ", n = %d)",
        median(),
        unit,
        values.get(0),
        values.get(values.size() - 1),
        values.size());
  }
}

package grundy.authoring;

import grundy.io.Bytes;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How often each answer is the right one. Every case weighs the same, so that one case of a million
 * games does not drown the rest.
 */
final class OutcomeTally {
  private static final int RAREST_PERCENT = 10;
  private static final int COMMONEST_NUMBER_PERCENT = 50;

  private final List<String> outcomes;
  private final Map<String, Double> weights = new TreeMap<>();
  private int cases;

  /** With no outcomes, an answer is a number. */
  OutcomeTally(List<String> outcomes) {
    this.outcomes = outcomes;
  }

  void add(Bytes answer) {
    Map<String, Long> counts =
        answer.text().lines().collect(Collectors.groupingBy(line -> line, Collectors.counting()));
    double games = counts.values().stream().mapToLong(Long::longValue).sum();
    counts.forEach((line, count) -> weights.merge(line, count / games, Double::sum));
    cases++;
  }

  Check check() {
    List<String> faults = new ArrayList<>();
    for (String outcome : outcomes) {
      if (percent(outcome) < RAREST_PERCENT) {
        faults.add(share(outcome) + "; add cases until it has " + RAREST_PERCENT + "%.");
      }
    }
    for (String answer : weights.keySet()) {
      if (outcomes.isEmpty() && percent(answer) > COMMONEST_NUMBER_PERCENT) {
        faults.add(share(answer) + "; add cases with other answers.");
      }
    }
    String shares =
        outcomes.stream()
            .map(outcome -> Long.toString(percent(outcome)))
            .collect(Collectors.joining(":"));
    return Check.of(
        "outcomes", outcomes.isEmpty() ? Words.count(weights.size(), "value") : shares, faults);
  }

  private String share(String answer) {
    return "The answer is " + answer + " in " + percent(answer) + "% of the games";
  }

  private long percent(String answer) {
    return Math.round(100 * weights.getOrDefault(answer, 0.0) / Math.max(1, cases));
  }
}

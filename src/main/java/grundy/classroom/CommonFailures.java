package grundy.classroom;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Counts the games and the cases that a class fails on one problem. Safe to share between threads.
 *
 * @param <P> names a person
 */
public final class CommonFailures<P> {
  /** A longer failing input is no help in a list. */
  static final int LONGEST_INPUT = 300;

  private static final int MAX_SHOWN = 6;

  /** A failing input, and who failed on it. */
  public record Game<P>(String input, String expected, String explanation, List<P> people) {}

  /** A case, and how many failed it. */
  public record Case(String name, int people) {}

  private final Map<String, Game<P>> games = new HashMap<>();
  private final Map<String, Integer> cases = new LinkedHashMap<>();

  /** Counts one result, which has a verdict and whose cases must not have been hidden. */
  public synchronized void add(P person, GradeResult result) {

    for (CaseResult each : result.cases()) {
      cases.merge(each.name(), each.failed() ? 1 : 0, Integer::sum);
    }
    Counterexample example = result.counterexample();
    if (example != null) {
      String expected = Words.abridge(example.expected().strip(), LONGEST_INPUT);
      add(person, example.input(), expected, Objects.requireNonNullElse(example.explanation(), ""));
    }
  }

  /** Counts one failing input. */
  public synchronized void add(P person, String input, String expected, String explanation) {
    if (input.length() <= LONGEST_INPUT) {
      games
          .computeIfAbsent(
              input.strip(), text -> new Game<>(text, expected, explanation, new ArrayList<>()))
          .people()
          .add(person);
    }
  }

  /** The commonest first, and of those the shortest. */
  public synchronized List<Game<P>> games() {
    return games.values().stream()
        .sorted(
            Comparator.<Game<P>>comparingInt(game -> -game.people().size())
                .thenComparingInt(game -> game.input().length())
                .thenComparing(Game::input))
        .limit(MAX_SHOWN)
        .toList();
  }

  /** The commonest first, and of those the earliest. */
  public synchronized List<Case> cases() {
    return cases.entrySet().stream()
        .filter(each -> each.getValue() > 0)
        .map(each -> new Case(each.getKey(), each.getValue()))
        .sorted(Comparator.comparingInt(each -> -each.people()))
        .limit(MAX_SHOWN)
        .toList();
  }
}

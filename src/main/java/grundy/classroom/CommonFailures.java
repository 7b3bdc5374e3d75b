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

/** Counts the games and the cases that a class fails. Safe to share between threads. */
final class CommonFailures {
  private static final int LONGEST_INPUT = 300;
  private static final int MAX_SHOWN = 6;

  /** The people are given by their places in the class. */
  record Game(String input, String expected, String explanation, List<Integer> people) {}

  record Case(String name, int people) {}

  private final Map<String, Game> games = new HashMap<>();
  private final Map<String, Integer> cases = new LinkedHashMap<>();

  synchronized void add(int person, GradeResult result) {
    if (!KeptResults.isVerdict(result.verdict())) {
      return;
    }
    for (CaseResult each : result.cases()) {
      cases.merge(each.name(), each.failed() ? 1 : 0, Integer::sum);
    }
    Counterexample example = result.counterexample();
    if (example != null && example.input().length() <= LONGEST_INPUT) {
      String input = example.input().strip();
      String expected = Words.abridge(example.expected().strip(), LONGEST_INPUT);
      String explanation = Objects.requireNonNullElse(example.explanation(), "");
      games
          .computeIfAbsent(
              input, unused -> new Game(input, expected, explanation, new ArrayList<>()))
          .people()
          .add(person);
    }
  }

  /** The commonest first, and of those the shortest. */
  synchronized List<Game> games() {
    return games.values().stream()
        .sorted(
            Comparator.<Game>comparingInt(game -> -game.people().size())
                .thenComparingInt(game -> game.input().length())
                .thenComparing(Game::input))
        .limit(MAX_SHOWN)
        .toList();
  }

  /** The commonest first, and of those the earliest. */
  synchronized List<Case> cases() {
    return cases.entrySet().stream()
        .filter(each -> each.getValue() > 0)
        .map(each -> new Case(each.getKey(), each.getValue()))
        .sorted(Comparator.comparingInt(each -> -each.people()))
        .limit(MAX_SHOWN)
        .toList();
  }
}

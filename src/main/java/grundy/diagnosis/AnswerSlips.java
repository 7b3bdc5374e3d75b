package grundy.diagnosis;

import grundy.problem.Games;
import grundy.problem.TidyLines;
import grundy.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Slips in how the answers are spelled, laid out or counted. */
final class AnswerSlips {
  /** What other problems call a win for the first player, and for the second. */
  private static final List<Set<String>> SYNONYMS =
      List.of(
          Set.of("first", "1", "alice", "yes", "true", "win", "player 1", "player1"),
          Set.of("second", "2", "bob", "no", "false", "lose", "player 2", "player2"));

  private AnswerSlips() {}

  static Optional<String> find(Evidence evidence) throws IOException {
    Comparison lines = new Comparison(evidence.data().answer(), evidence.output());
    Optional<Games> games = evidence.problem().games();
    if (lines.printed == 0 || lines.answers == 0) {
      return Optional.empty();
    }
    if (lines.printed == lines.answers) {
      if (lines.equal) {
        return Optional.empty();
      } else if (lines.equalButForCase) {
        return Optional.of("Only the letter case is wrong: print " + correction(lines) + ".");
      } else if (lines.eachHoldsItsAnswer) {
        return Optional.of(extraText(lines.firstActual));
      }
      List<String> outcomes = games.map(Games::outcomes).orElse(List.of());
      return lines.consistent && outcomes.size() >= 2
          ? otherWords(lines, outcomes).or(() -> inverted(lines, outcomes))
          : Optional.empty();
    }
    if (lines.printed > lines.answers) {
      return prompt(evidence).map(AnswerSlips::extraText);
    }
    if (lines.printed == 1 && Tokens.sameWhenJoined(evidence.data().answer(), evidence.output())) {
      return Optional.of(
          "The answers are right, but all on one line. Print each on a line of its own, with"
              + " println.");
    }
    if (lines.printed == 1 && games.isPresent() && isAnAnswer(lines, games.get())) {
      return Optional.of(
          "Only the first game was answered, of "
              + Words.number(lines.answers)
              + ". The input starts with the number of games: read it, and answer each game in a"
              + " loop.");
    }
    return Optional.empty();
  }

  /** A program that takes the count of games for part of its one game may well get that wrong. */
  private static boolean isAnAnswer(Comparison lines, Games games) {
    return lines.equal || games.outcomes().contains(lines.firstActual);
  }

  private static Optional<String> otherWords(Comparison lines, List<String> outcomes) {
    for (Map.Entry<String, String> word : lines.spelling.entrySet()) {
      int outcome = outcomes.indexOf(word.getKey());
      String printed = word.getValue().toLowerCase(Locale.ROOT);
      boolean sameMeaning =
          outcome == 2
              ? printed.equals("draw")
              : outcome >= 0 && outcome < 2 && SYNONYMS.get(outcome).contains(printed);
      if (!sameMeaning && !word.getKey().equals(word.getValue())) {
        return Optional.empty();
      }
    }
    return Optional.of(
        "The answers are right, but in the words of another problem: print "
            + correction(lines)
            + ".");
  }

  /** Takes both outcomes swapped: a program that always says one thing is not inverted. */
  private static Optional<String> inverted(Comparison lines, List<String> outcomes) {
    String first = outcomes.get(0);
    String second = outcomes.get(1);
    boolean swapped =
        second.equals(lines.spelling.get(first))
            && first.equals(lines.spelling.get(second))
            && outcomes.stream()
                .skip(2)
                .allMatch(tie -> tie.equals(lines.spelling.getOrDefault(tie, tie)));
    return swapped
        ? Optional.of(
            "Every answer is inverted, all "
                + Words.number(lines.answers)
                + " of this case. Check whether "
                + quote(first)
                + " and "
                + quote(second)
                + " are swapped.")
        : Optional.empty();
  }

  /** The first line that is not an answer, if the answers are all there and the rest is prose. */
  private static Optional<String> prompt(Evidence evidence) throws IOException {
    List<String> outcomes = evidence.problem().games().map(Games::outcomes).orElse(List.of());
    List<String> extra = new ArrayList<>();
    try (TidyLines expected = new TidyLines(evidence.data().answer());
        TidyLines actual = new TidyLines(evidence.output())) {
      String wanted = expected.nextLine();
      for (String line = actual.nextLine(); line != null; line = actual.nextLine()) {
        if (extra.isEmpty() && !line.equals(wanted)) {
          extra.add(line);
        }
        // A label that ends in a number, as "Game 1" does, must not use up the answer 1.
        if (wanted != null && (line.equals(wanted) || isPromptThenAnswer(line, wanted))) {
          wanted = expected.nextLine();
        } else if (outcomes.contains(line) || line.chars().noneMatch(Character::isLetter)) {
          return Optional.empty();
        }
      }
      return wanted == null ? extra.stream().findFirst() : Optional.empty();
    }
  }

  private static boolean isPromptThenAnswer(String line, String answer) {
    if (!Comparison.holds(line, answer)) {
      return false;
    }
    String label = line.substring(0, line.length() - answer.length()).strip();
    return Character.isLetter(answer.charAt(0)) || label.endsWith(":") || label.endsWith("?");
  }

  private static String extraText(String line) {
    return "The answers are right, but the output also holds a prompt or a label, as in "
        + quote(line)
        + ". Print only the answers, and send anything else to System.err.";
  }

  private static String correction(Comparison lines) {
    return quote(lines.firstExpected) + ", not " + quote(lines.firstActual);
  }

  private static String quote(String text) {
    return '"' + Words.abridge(text, 60) + '"';
  }
}

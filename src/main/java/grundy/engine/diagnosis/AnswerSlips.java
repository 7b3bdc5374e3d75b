package grundy.engine.diagnosis;

import grundy.problem.Games;
import grundy.problem.lines.TidyLines;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Slips in how the answers are spelled, laid out or counted. One case is all the evidence, so no
 * sentence promises that the rest of the program is right.
 */
final class AnswerSlips {
  /** What other problems call a win for the first player, a win for the second, and a tie. */
  private static final List<Set<String>> SYNONYMS =
      List.of(
          Set.of("first", "1", "alice", "yes", "true", "win", "player 1", "player1", "p1"),
          Set.of("second", "2", "bob", "no", "false", "lose", "player 2", "player2", "p2"),
          Set.of("draw", "0"));

  private final Evidence evidence;
  private final List<String> outcomes;
  private final LineSummary lines;

  AnswerSlips(Evidence evidence) throws IOException {
    this.evidence = evidence;
    this.outcomes = evidence.problem().games().map(Games::outcomes).orElse(List.of());
    this.lines = new LineSummary(evidence.data().answer(), evidence.output());
  }

  Optional<Cause> find() throws IOException {
    if (lines.printed == 0 || lines.answers == 0) {
      return Optional.empty();
    } else if (lines.printed == lines.answers && lines.equal) {
      return Optional.empty();
    } else if (lines.printed == lines.answers && lines.equalButForCase) {
      return Optional.of(new Cause.LetterCase(lines.firstExpected, lines.firstActual));
    } else if (lines.printed == lines.answers && usesOtherWords()) {
      return Optional.of(new Cause.OtherWords(lines.firstExpected, lines.firstActual));
    } else if (lines.printed >= lines.answers) {
      return extraText();
    }
    return lines.printed == 1 ? oneLine() : Optional.empty();
  }

  private boolean usesOtherWords() {
    for (Map.Entry<String, String> word : lines.spelling.entrySet()) {
      int outcome = outcomes.indexOf(word.getKey());
      boolean sameMeaning =
          outcome >= 0
              && outcome < SYNONYMS.size()
              && SYNONYMS.get(outcome).contains(word.getValue().toLowerCase(Locale.ROOT));
      if (!sameMeaning && !word.getKey().equals(word.getValue())) {
        return false;
      }
    }
    return lines.consistent;
  }

  private Optional<Cause> oneLine() throws IOException {
    if (Tokens.sameWhenJoined(evidence.data().answer(), evidence.output())) {
      return Optional.of(Cause.Plain.ALL_ON_ONE_LINE);
    }
    // A program that takes the count of games for part of its one game may well get that wrong.
    boolean isAnAnswer = lines.equal || outcomes.contains(lines.firstActual);
    return evidence.problem().games().isPresent() && isAnAnswer
        ? Optional.of(new Cause.OneAnswer(lines.answers))
        : Optional.empty();
  }

  /** Quotes the first line that is not just an answer, if all the answers are there in order. */
  private Optional<Cause> extraText() throws IOException {
    String extra = null;
    try (TidyLines expected = new TidyLines(evidence.data().answer());
        TidyLines actual = new TidyLines(evidence.output())) {
      String wanted = expected.nextLine();
      for (String line = actual.nextLine(); line != null; line = actual.nextLine()) {
        if (extra == null && !line.equals(wanted)) {
          extra = line;
        }
        if (wanted != null && (line.equals(wanted) || wraps(line, wanted))) {
          wanted = expected.nextLine();
        } else if (couldBeAnAnswer(line)) {
          return Optional.empty();
        }
      }
      return wanted != null || extra == null
          ? Optional.empty()
          : Optional.of(new Cause.ExtraText(extra));
    }
  }

  /** Where any text can be an answer, only a line that ends as a prompt does is surely none. */
  private boolean couldBeAnAnswer(String line) {
    if (evidence.problem().games().isEmpty()) {
      return !endsAsLabel(line);
    }
    return outcomes.isEmpty() ? line.chars().allMatch(Character::isDigit) : outcomes.contains(line);
  }

  private boolean wraps(String line, String answer) {
    if (outcomes.contains(answer) && Character.isLetter(answer.charAt(0))) {
      List<String> words = List.of(line.split("\\P{L}+", -1));
      return outcomes.stream().allMatch(word -> words.contains(word) == word.equals(answer));
    } else if (!line.endsWith(answer)) {
      return false;
    }
    // On a line of its own, "Game 1" must not use up the answer 1.
    String label = line.substring(0, line.length() - answer.length());
    return endsAsLabel(label.strip())
        || (lines.printed == lines.answers
            && evidence.problem().games().isPresent()
            && label.endsWith(" ")
            && label.chars().anyMatch(Character::isLetter));
  }

  private static boolean endsAsLabel(String text) {
    return !text.isEmpty() && ":?=>".indexOf(text.charAt(text.length() - 1)) >= 0;
  }
}

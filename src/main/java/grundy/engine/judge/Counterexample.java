package grundy.engine.judge;

import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A valid input on which the submission fails, as small as the judge could make it.
 *
 * @param actual what it printed
 * @param origin where it came from: "game 7 of 100 in case small-03"
 * @param explanation the failing game's winning move, or why it has none; it spoils nothing
 * @param theory the method at work on that game, which spoils the problem
 */
public record Counterexample(
    String input,
    String expected,
    String actual,
    String origin,
    @Nullable String explanation,
    @Nullable List<Passage> theory,
    @Nullable Picture picture,
    @Nullable PlayableGame playable) {
  /**
   * An input of one game in which a person has a real choice, and the program's wrong answer to it.
   */
  public record PlayableGame(String input, String claim) {}

  /** One without an explanation. */
  public Counterexample(String input, String expected, String actual, String origin) {
    this(input, expected, actual, origin, null, null, null, null);
  }

  /**
   * A copy that explains the first game whose answer is wrong or missing, or else the last.
   *
   * @param games the games of the input, at least one
   */
  public Counterexample explainedBy(
      Explainer explainer, List<Game> games, @Nullable PlayableGame toPlay) {
    int index = Math.min(countRightAnswers(), games.size() - 1);
    Explanation explained = explainer.explain(games.get(index));
    String place = games.size() == 1 ? "" : "Game " + (index + 1) + ": ";
    return new Counterexample(
        input,
        expected,
        actual,
        origin,
        place + explained.summary(),
        explained.theory(),
        explained.picture(),
        toPlay);
  }

  public Counterexample withoutTheory() {
    return new Counterexample(
        input, expected, actual, origin, explanation, null, picture, playable);
  }

  /**
   * A long answer is cut, and an empty one may stand for none. Then nothing can be judged against
   * it.
   */
  public boolean holdsWholeAnswer() {
    return !expected.isEmpty() && expected.length() <= Failure.PRINTED_CHARACTERS;
  }

  private int countRightAnswers() {
    List<String> wanted = answers(expected);
    List<String> given = answers(actual);
    int right = 0;
    while (right < Math.min(wanted.size(), given.size())
        && wanted.get(right).equals(given.get(right))) {
      right++;
    }
    return right;
  }

  private static List<String> answers(String output) {
    return output.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}

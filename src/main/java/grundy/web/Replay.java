package grundy.web;

import grundy.engine.judge.Counterexample;
import grundy.io.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For the partial {@code web/replay}: a failing input to offer to Run, or an empty one.
 *
 * @param playable whether the input is of a built-in problem, whose games can be played
 * @param game the first game whose answer is wrong or missing, or else the last, from 0
 * @param claim what the program printed for that game
 */
record Replay(String input, boolean playable, int game, String claim) {
  private static final int MAX_CHARACTERS = 20_000;
  private static final int MAX_CLAIM = 40;

  static Replay of(@Nullable Counterexample example) {
    if (example == null || example.input().length() > MAX_CHARACTERS) {
      return new Replay("", false, 0, "");
    }
    List<String> wanted = answers(example.expected());
    List<String> given = answers(example.actual());
    int game = 0;
    while (game < Math.min(wanted.size() - 1, given.size())
        && wanted.get(game).equals(given.get(game))) {
      game++;
    }
    return new Replay(
        example.input(),
        example.picture() != null,
        game,
        game < given.size() ? Words.abridge(given.get(game), MAX_CLAIM) : "");
  }

  private static List<String> answers(String output) {
    return output.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}

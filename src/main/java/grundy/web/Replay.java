package grundy.web;

import grundy.engine.judge.Counterexample;
import org.jspecify.annotations.Nullable;

/**
 * For the partial {@code web/replay}.
 *
 * @param input a failing input to offer to Run, or an empty one
 */
record Replay(String input, Counterexample.@Nullable PlayableGame playable) {
  private static final int MAX_CHARACTERS = 20_000;

  static Replay of(@Nullable Counterexample example) {
    return example == null
        ? new Replay("", null)
        : new Replay(
            example.input().length() > MAX_CHARACTERS ? "" : example.input(), example.playable());
  }
}

package grundy.web;

import grundy.engine.judge.Counterexample;
import org.jspecify.annotations.Nullable;

/** For the partial {@code web/replay}: a failing input to offer to Run, or an empty one. */
record Replay(String input) {
  private static final int MAX_CHARACTERS = 20_000;

  static Replay of(@Nullable Counterexample example) {
    boolean offered = example != null && example.input().length() <= MAX_CHARACTERS;
    return new Replay(example != null && offered ? example.input() : "");
  }
}

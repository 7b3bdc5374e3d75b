package grundy.engine.judge;

import java.util.List;

/** A step of a grading. Events come one at a time, though not always on the same thread. */
public sealed interface Event {
  record Compiling() implements Event {}

  record Running(List<String> cases) implements Event {}

  /** Cases that run at once can finish in any order. */
  record CaseFinished(int index, CaseResult result) implements Event {}

  /** The verdict stands, and the judge looks for the smallest failing game. */
  record Investigating(Verdict verdict) implements Event {}
}

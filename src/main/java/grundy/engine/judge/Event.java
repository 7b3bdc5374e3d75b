package grundy.engine.judge;

import grundy.problem.Verdict;
import java.util.List;

/** A step of a grading or a search. Events come one at a time, though not all on one thread. */
public sealed interface Event {
  record Compiling() implements Event {}

  record Running(List<String> cases) implements Event {}

  /** These come in the order of the cases. */
  record CaseFinished(int index, CaseResult result) implements Event {}

  /**
   * What a stress test has passed so far, about ten times a second.
   *
   * @param done the part of its runs or its time that is used, from 0 to 1
   */
  record Searching(long runs, long games, double done) implements Event {}

  /** The verdict stands, and the judge looks for a smaller input that fails. */
  record Shrinking(Verdict verdict) implements Event {}
}

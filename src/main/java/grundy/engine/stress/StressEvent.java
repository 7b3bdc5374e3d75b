package grundy.engine.stress;

import grundy.engine.judge.Verdict;

/** A step of a search. Events come one at a time, though not always on the same thread. */
public sealed interface StressEvent {
  record Compiling() implements StressEvent {}

  /** Sent about ten times a second, with what has passed so far. */
  record Searching(long runs, long games, long millis) implements StressEvent {}

  /** A failure is confirmed, and the search is for a smaller one. */
  record Shrinking(Verdict verdict) implements StressEvent {}
}

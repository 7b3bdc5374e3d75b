package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.Home;
import grundy.engine.judge.GradeResult;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.problem.Problem;
import grundy.store.history.History;
import grundy.store.history.HistoryException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Records a command's gradings. A history that cannot be used costs a note, never the verdict. */
final class HistoryRecorder implements AutoCloseable {
  private final Console console;
  private final CompletableFuture<History> history = new CompletableFuture<>();

  private HistoryRecorder(Console console) {
    this.console = console;
  }

  /** Returns at once, and opens and checks the history while the compiler works. */
  static HistoryRecorder begin(Console console) {
    HistoryRecorder recorder = new HistoryRecorder(console);
    Threads.startAhead(recorder::open);
    return recorder;
  }

  private void open() {
    try {
      History opened = History.open(Home.of(console));
      try {
        opened.checkIntactIfDue();
      } catch (HistoryException e) {
        opened.close();
        throw e;
      }
      history.complete(opened);
    } catch (RuntimeException | Error e) {
      history.completeExceptionally(e);
    }
  }

  void record(Problem problem, GradeResult result) {

    try {
      history.join().record(problem, result);
    } catch (CompletionException | HistoryException e) {
      Throwable cause = e instanceof CompletionException && e.getCause() != null ? e.getCause() : e;
      console.note("note: this grading is not in the history: " + Reasons.of(cause));
    }
  }

  @Override
  public void close() {
    try {
      history.join().close();
    } catch (CompletionException neverOpened) {
      // Each grading that it cost has had its note.
    }
  }
}

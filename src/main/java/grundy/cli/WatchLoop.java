package grundy.cli;

import grundy.cli.console.Console;
import grundy.engine.judge.GradeResult;
import grundy.io.Reasons;
import grundy.io.Threads;
import grundy.io.UnusableInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Grades now and after every save, and drops a grading that a newer save outdates. */
final class WatchLoop {
  private final Console console;
  private final Saves saves;

  WatchLoop(Console console, List<Path> paths) {
    this.console = console;
    this.saves = new Saves(paths);
  }

  /** Returns when this thread is interrupted. */
  void run(Callable<GradeResult> grading, Consumer<GradeResult> publisher) {
    try {
      while (true) {
        if (gradeUnlessSaved(grading, publisher)) {
          console.note("Watching for a save; Ctrl-C stops.");
          while (!saves.happened()) {
            Thread.sleep(saves.pollMillis());
          }
        }
        saves.awaitQuiet();
        console.note("");
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** Says whether the grading came to its end. */
  private boolean gradeUnlessSaved(Callable<GradeResult> grading, Consumer<GradeResult> publisher)
      throws InterruptedException {
    FutureTask<GradeResult> task = new FutureTask<>(grading);
    Thread grader = Threads.start("watch", task);
    try {
      GradeResult result = null;
      while (result == null) {
        result = poll(task);
        if (saves.happened()) {
          return false;
        }
      }
      saves.alsoWatch(result.sources());
      publisher.accept(result);
    } catch (ExecutionException e) {
      if (!(e.getCause() instanceof UnusableInputException unusable)) {
        throw new IllegalStateException(e.getCause());
      }
      // A file that is empty or missing for now is no reason to stop watching it.
      console.note("grundy: " + Reasons.of(unusable));
    } finally {
      task.cancel(true);
      grader.join();
    }
    return true;
  }

  private @Nullable GradeResult poll(FutureTask<GradeResult> task)
      throws InterruptedException, ExecutionException {
    try {
      return task.get(saves.pollMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException stillRunning) {
      return null;
    }
  }
}

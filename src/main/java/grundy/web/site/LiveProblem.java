package grundy.web.site;

import grundy.engine.judge.Grader;
import grundy.formats.OwnProblem;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.store.history.HistoryException;
import grundy.view.html.PageWords;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A served problem that follows its files. Cases are read from the disk as they are run, so nothing
 * is graded while the files differ from the version in force.
 */
final class LiveProblem {
  private final List<Path> files;
  private final ProblemSet.Loader loader;
  private final Grader grader;
  private volatile Served served;
  private volatile @Nullable String obstacle;
  private String stamp;
  private @Nullable Served next;
  private long nextSinceNanos;

  /** The pause before the next reading, after the judge's own fault; otherwise zero. */
  private Duration pause = Duration.ZERO;

  private long failedAtNanos;

  LiveProblem(List<Path> files, ProblemSet.Loader loader, Grader grader)
      throws InterruptedException {
    this.files = files;
    this.loader = loader;
    this.grader = grader;
    stamp = FileStamp.of(files);
    served = loader.load();
    grader.add(served.problem());
  }

  Served served() {
    return served;
  }

  /** Why it cannot be graded just now, as a sentence that may name a hidden case. */
  Optional<String> obstacle() {
    return Optional.ofNullable(obstacle);
  }

  /**
   * Reads files that have changed. A new version comes into force once it has lasted {@code quiet}.
   */
  synchronized void look(Duration quiet) throws InterruptedException {
    String now = files.isEmpty() ? stamp : FileStamp.of(files);
    try {
      if (!now.equals(stamp)
          || (!pause.isZero() && System.nanoTime() - failedAtNanos >= pause.toNanos())) {
        read();
      }
      Served waiting = next;
      if (waiting != null
          && (waiting.version().equals(served.version())
              || System.nanoTime() - nextSinceNanos >= quiet.toNanos())) {
        adopt(waiting);
      }
    } catch (UnusableInputException | JudgeFaultException | UncheckedIOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      // A full disk or a locked history passes without a change to the files.
      boolean filesAtFault =
          e instanceof UnusableInputException && !(e instanceof HistoryException);
      pause = filesAtFault ? Duration.ZERO : pause.multipliedBy(2).plusMillis(500);
      failedAtNanos = System.nanoTime();
      next = null;
      String reason = Words.sentenceEnd(PageWords.of(Reasons.of(e)));
      obstacle = "The files of " + served.title() + " cannot be read: " + reason;
    }
    stamp = now;
  }

  /** Reads the files at once. If they cannot be read, this throws and nothing changes. */
  synchronized void reload() throws InterruptedException {
    String now = FileStamp.of(files);
    adopt(loader.load());
    stamp = now;
  }

  private void read() throws InterruptedException {
    Served loaded = loader.load();
    if (!loaded.version().equals(served.version())) {
      Optional<String> fault = loaded.own().flatMap(OwnProblem::validatorFault);
      if (fault.isPresent()) {
        throw new UnusableInputException(fault.get());
      }
      obstacle = "The files of " + served.title() + " are changing.";
    }
    if (next == null || !next.version().equals(loaded.version())) {
      nextSinceNanos = System.nanoTime();
    }
    next = loaded;
  }

  private void adopt(Served loaded) {
    grader.add(loaded.problem());
    served = loaded;
    next = null;
    obstacle = null;
    pause = Duration.ZERO;
  }
}

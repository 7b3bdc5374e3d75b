package grundy.cli;

import grundy.classroom.Batch;
import grundy.classroom.Mark;
import grundy.classroom.MarkRow;
import grundy.cli.console.ProgressLine;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Shows how far a batch is, and the time left at the pace of those it has had to grade. */
final class BatchProgress implements Batch.Listener {
  private final ProgressLine line;
  private final int total;
  private final LongSupplier millis;
  private final Supplier<Optional<String>> obstacle;
  private long start;
  private int finished;
  private int accepted;
  private int graded;

  BatchProgress(
      ProgressLine line, int total, LongSupplier millis, Supplier<Optional<String>> obstacle) {
    this.obstacle = obstacle;
    this.line = line;
    this.total = total;
    this.millis = millis;
    this.start = millis.getAsLong();
  }

  @Override
  public void finished(MarkRow row) {
    finished++;
    accepted += row.marks().stream().allMatch(Mark::accepted) ? 1 : 0;
    if (!row.reused() && row.marks().stream().anyMatch(mark -> mark.verdict() != Verdict.SKIPPED)) {
      graded++;
    } else if (graded == 0) {
      start = millis.getAsLong();
    }
    waiting();
  }

  @Override
  public void waiting() {
    obstacle.get().ifPresentOrElse(line::show, () -> line.show(finished, total, text()));
  }

  String text() {
    String text =
        Words.number(finished)
            + " of "
            + Words.number(total)
            + " graded, "
            + Words.number(accepted)
            + " accepted";
    if (graded > 0 && finished < total) {
      long left = (millis.getAsLong() - start) * (total - finished) / graded;
      text += ", about " + roughly(left) + " left";
    }
    return text;
  }

  private static String roughly(long millis) {
    long seconds = Math.max(1, (millis + 500) / 1000);
    long minutes = (seconds + 30) / 60;
    if (seconds < 100) {
      return seconds + " s";
    }
    return minutes < 100 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
  }
}

package grundy.cli.console;

import grundy.io.Visible;
import grundy.io.Words;

/**
 * Progress on standard error: one redrawn line on a terminal, a plain line now and then elsewhere.
 */
public final class ProgressLine implements AutoCloseable {
  private static final String ERASE = "\r\033[K";
  private static final long REDRAW_NANOS = 50_000_000L;
  private static final long PLAIN_LINE_NANOS = 2_000_000_000L;
  private static final int WIDTH = 76;
  private static final int BAR_WIDTH = 20;

  private final Console console;
  private long due;
  private boolean drawn;

  public ProgressLine(Console console) {
    this.console = console;
    // A log gets no line from work that is soon over.
    this.due = System.nanoTime() + (console.animates() ? 0 : PLAIN_LINE_NANOS);
  }

  /** Shows a step of known size, with a bar on a terminal. */
  public void show(long done, long total, String text) {
    int filled = (int) (BAR_WIDTH * Math.min(done, total) / Math.max(1, total));
    String bar = "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " ";
    show((console.animates() ? bar : "") + text);
  }

  public synchronized void show(String text) {
    long now = System.nanoTime();
    if (now - due < 0) {
      return;
    }
    if (console.animates()) {
      console.err().print(ERASE + Words.abridge(Visible.line(text), WIDTH));
      console.err().flush();
      drawn = true;
      due = now + REDRAW_NANOS;
    } else {
      console.err().println(Visible.line(text));
      due = now + PLAIN_LINE_NANOS;
    }
  }

  /** Takes the line off the terminal, so that other text can be printed. */
  @Override
  public synchronized void close() {
    if (drawn) {
      console.err().print(ERASE);
      console.err().flush();
      drawn = false;
    }
  }
}

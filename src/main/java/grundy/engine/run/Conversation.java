package grundy.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.lines.Contrast;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * What a validator and a program said to each other, of which the start and the end are kept. Lines
 * are marked as in a package's .interaction files. Safe to share between threads.
 */
public final class Conversation {
  public static final String VALIDATOR = "< ";
  public static final String PROGRAM = "> ";

  private static final int FIRST_LINES = 30;
  private static final int LAST_LINES = 60;
  private static final int MAX_LINE_BYTES = 200;
  private static final int PASS_BYTES = 4_000;

  private final long maxLines;
  private final Deque<String> first = new ArrayDeque<>();
  private final Deque<String> last = new ArrayDeque<>();
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private String speaker = VALIDATOR;
  private long count;
  private long programLines;

  private Conversation(long maxLines) {
    this.maxLines = maxLines;
  }

  /** An interaction is given up once it has more lines than this. */
  public static Conversation upTo(long maxLines) {
    return new Conversation(maxLines);
  }

  synchronized void add(String mark, byte[] bytes, int length) {
    if (!mark.equals(speaker)) {
      endUnfinishedLine();
      speaker = mark;
    }
    for (int at = 0; at < length; at++) {
      if (bytes[at] == '\n') {
        endLine("");
      } else if (line.size() <= MAX_LINE_BYTES) {
        line.write(bytes[at]);
      }
    }
  }

  /** A pass that was not interactive: the start of its input and of its output. */
  public synchronized void addPass(Bytes input, Bytes output) {
    addStart(VALIDATOR, input);
    addStart(PROGRAM, output);
  }

  private void addStart(String mark, Bytes bytes) {
    byte[] start = bytes.first(PASS_BYTES);
    add(mark, start, start.length);
    if (start.length == PASS_BYTES) {
      endLine("…");
    }
  }

  /** Drops up to so many lines, as long as the conversation ends with the program's. */
  synchronized void dropLastOfProgram(long lines) {
    endUnfinishedLine();
    for (long left = lines; left > 0; left--) {
      Deque<String> end = count > FIRST_LINES ? last : first;
      if (end.isEmpty() || !end.getLast().startsWith(PROGRAM)) {
        return;
      }
      end.removeLast();
      count--;
      programLines--;
    }
  }

  public synchronized void nextPass() {
    endUnfinishedLine();
    keep("---");
  }

  public synchronized boolean isFull() {
    return count > maxLines;
  }

  /** "its line 7, "? 3"", if that line is still kept. */
  public synchronized Optional<String> lastOfProgram() {
    endUnfinishedLine();
    return (leftOut() > 0 ? last : lines())
        .stream()
            .filter(each -> each.startsWith(PROGRAM))
            .reduce((earlier, later) -> later)
            .map(
                each ->
                    "its line "
                        + Words.number(programLines)
                        + ", "
                        + Contrast.quote(each.substring(PROGRAM.length())));
  }

  public synchronized List<String> lines() {
    endUnfinishedLine();
    List<String> all = new ArrayList<>(first);
    if (leftOut() > 0) {
      all.add("… " + Words.count(leftOut(), "line") + " left out");
    }
    all.addAll(last);
    return all;
  }

  private long leftOut() {
    return count - first.size() - last.size();
  }

  private void endUnfinishedLine() {
    if (line.size() > 0) {
      endLine("");
    }
  }

  private void endLine(String ending) {
    String text =
        line.toString(UTF_8).stripTrailing() + (line.size() > MAX_LINE_BYTES ? "…" : ending);
    line.reset();
    if (speaker.equals(PROGRAM)) {
      programLines++;
    }
    keep(speaker + text);
  }

  private void keep(String marked) {
    if (++count <= FIRST_LINES) {
      first.add(marked);
    } else if (last.add(marked) && last.size() > LAST_LINES) {
      last.removeFirst();
    }
  }
}

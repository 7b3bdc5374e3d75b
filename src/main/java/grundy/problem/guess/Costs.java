package grundy.problem.guess;

import grundy.problem.guess.Reading.Seen;
import java.util.List;
import java.util.Map;

/**
 * The length of an explanation, in units that are roughly bits: what it takes to write a layout
 * down, and what it takes to write the oddities that the layout leaves in the examples. The figures
 * are judgements of how common each thing is in contest problems.
 */
final class Costs {
  static final double LINE = 2;
  static final double FIELD = 2;
  static final double ROW = 2;
  static final double ROW_AFTER_FIELDS = 4.5;
  static final double REPEAT = 3;
  static final double KINDS = 3;
  static final double SENTENCE = 10;

  static final double COUNTING_AGAIN = 1.5;
  static final double CLOSING_LINE = 4;
  static final double FIXED_ROW = 11;
  static final double FIXED_REPEAT = 22;
  static final double BOARD = 6;
  static final double UNCOUNTED = 16;
  static final double EMPTY_WORD = 10;

  /** For each line past the third, when nothing has been counted yet. */
  static final double LONG_HEADER = 6;

  /** For a repeat that starts with another, or with a row whose width is not simply a field. */
  static final double ODD_MATRIX = 3;

  /** With no count, each example's length is one more thing to say. */
  static final double LENGTH = 4;

  /** A number alone on the first line nearly always counts something. */
  private static final double IDLE_FIRST_NUMBER = 7;

  private static final double COINCIDENCE = 4.5;
  private static final double MISFIT = 3;
  private static final double IMPOSSIBLE = Double.POSITIVE_INFINITY;
  private static final int MOST_KINDS = 8;
  private static final int MOST_FIELDS = 12;

  private Costs() {}

  static double ofOddities(Reading reading) {
    double cost = 0;
    for (Map.Entry<Part, List<Seen>> entry : reading.seen().entrySet()) {
      if (entry.getKey() instanceof Part.Line line) {
        cost += ofLines(line, entry.getValue());
      } else if (entry.getKey() instanceof Part.Kinds) {
        cost += ofKinds(entry.getValue());
      } else {
        cost += ofSentences(entry.getValue());
      }
    }
    return cost;
  }

  /** What shows only once every example is read to its end. */
  static double ofWhole(Reading reading) {
    List<Part> layout = reading.layout();
    boolean idle =
        layout.get(0).equals(new Part.Line(1, null)) && !FieldRole.of(0, layout, reading).counts();
    return (idle ? IDLE_FIRST_NUMBER : 0) + ofCoincidences(layout, reading);
  }

  /** A row or a list that never has more than one or two values probably matched by chance. */
  private static double ofCoincidences(List<Part> block, Reading reading) {
    double cost = 0;
    for (Part part : block) {
      int longest = 0;
      if (part instanceof Part.Repeat repeat) {
        for (Seen seen : reading.seenBy(repeat.body().get(0))) {
          longest = Math.max(longest, seen.turn());
        }
        cost += ofCoincidences(repeat.body(), reading);
        cost += longest == 1 && repeat.body().size() == 1 ? COINCIDENCE : 0;
      } else if (part instanceof Part.Line line && line.row() != null) {
        for (Seen seen : reading.seenBy(line)) {
          longest = Math.max(longest, seen.line().width() - line.fields());
        }
        cost += longest <= 1 ? COINCIDENCE : longest == 2 ? COINCIDENCE / 3 : 0;
      }
    }
    return cost;
  }

  /** A place should hold always numbers or always words. */
  private static double ofLines(Part.Line part, List<Seen> lines) {
    int[] words = new int[part.fields()];
    int empty = 0;
    long rowWords = 0;
    long rowLength = 0;
    for (Seen seen : lines) {
      InputLine line = seen.line();
      rowWords += line.words();
      rowLength += Math.max(0, line.width() - part.fields());
      empty += line.width() < part.fields() ? 1 : 0;
      for (int i = 0; i < Math.min(part.fields(), line.width()); i++) {
        words[i] += line.isWord(i) ? 1 : 0;
      }
    }
    if (empty > 0 && words[part.fields() - 1] + empty < lines.size()) {
      return IMPOSSIBLE;
    }
    long misfits = 0;
    for (int inField : words) {
      misfits += Math.min(inField, lines.size() - inField);
      rowWords -= inField;
    }
    return MISFIT * (misfits + Math.min(rowWords, rowLength - rowWords));
  }

  /** Each kind costs as a line of its own would, and each line a little to name its kind. */
  private static double ofKinds(List<Seen> lines) {
    Map<String, List<Seen>> kinds = Reading.byKind(lines);
    double cost = kinds.size() > MOST_KINDS ? IMPOSSIBLE : Math.min(lines.size() / 2.0, 8);
    for (List<Seen> kind : kinds.values()) {
      InputLine first = kind.get(0).line();
      boolean named = first.isWord(0) || (first.value(0) >= 0 && first.value(0) <= MOST_KINDS);
      if (!named || first.width() > MOST_FIELDS) {
        return IMPOSSIBLE;
      }
      for (Seen seen : kind) {
        if (seen.line().width() != first.width()) {
          return IMPOSSIBLE;
        }
      }
      cost += FIELD * first.width();
    }
    return cost;
  }

  /** Lines of numbers are never passed off as text, which would read anything. */
  private static double ofSentences(List<Seen> lines) {
    long numbers = 0;
    for (Seen seen : lines) {
      if (seen.line().words() == 0) {
        return IMPOSSIBLE;
      }
      numbers += seen.line().width() - seen.line().words();
    }
    return MISFIT * numbers;
  }
}

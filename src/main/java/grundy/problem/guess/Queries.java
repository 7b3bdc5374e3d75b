package grundy.problem.guess;

import grundy.problem.guess.Reading.Seen;
import java.util.List;
import java.util.LongSummaryStatistics;

/** Tells queries of several kinds from plain records, when all the lines are of one width. */
final class Queries {
  private static final int MOST_KINDS = 3;

  /** Bits of surprise that the first field stays so small. A pair is more often a plain record. */
  private static final double EVIDENCE = 3;

  private static final double EVIDENCE_FOR_PAIRS = 10;

  private Queries() {}

  /** Whether each line starts with a keyword, or a number too small to be like the rest. */
  static boolean haveKinds(List<Seen> lines) {
    Column first = Column.field(lines, 0);
    Column rest = Column.row(lines, 1);
    int kinds = Reading.byKind(lines).size();
    if (kinds < 2 || kinds > MOST_KINDS || !rest.isWhole()) {
      return false;
    } else if (!first.isWhole()) {
      return first.all(cell -> cell.token().matches("[A-Za-z]+|[?!]"));
    }
    LongSummaryStatistics codes = first.values();
    boolean numbered =
        (codes.getMin() == 0 || codes.getMin() == 1)
            && codes.getMax() == codes.getMin() + kinds - 1;
    double bits = lines.size() * Numbers.log2((double) rest.values().getMax() / kinds);
    return numbered && bits >= (rest.size() > lines.size() ? EVIDENCE : EVIDENCE_FOR_PAIRS);
  }
}

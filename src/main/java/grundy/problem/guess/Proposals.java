package grundy.problem.guess;

import grundy.problem.guess.Count.Formula;
import java.util.ArrayList;
import java.util.List;

/** The ways to go on at a gap that suit the next line of one example, and the cost of each. */
final class Proposals {
  /** The parts that take the gap's place. */
  record Proposal(List<Part> parts, double cost) {}

  private static final int MOST_DEPTH = 3;
  private static final int MOST_PARTS = 12;
  private static final int MOST_FIELDS = 10;
  private static final int MOST_FIELDS_BEFORE_ROW = 3;
  private static final int MOST_BOARD = 20;
  private static final int MOST_SLOTS = 40;

  private final Part.Gap gap;
  private final long[] scope;
  private final List<InputLine> rest;
  private final int examples;
  private final List<Proposal> found = new ArrayList<>();

  private Proposals(Reading.Stop stop, int examples) {
    this.gap = stop.gap();
    this.scope = stop.scope();
    this.rest = stop.rest();
    this.examples = examples;
  }

  static List<Proposal> at(Reading.Stop stop, int examples) {
    return new Proposals(stop, examples).all();
  }

  private List<Proposal> all() {
    if (gap.before() > 0) {
      found.add(new Proposal(List.of(), 0));
    }
    if (!rest.isEmpty() && gap.before() < MOST_PARTS && scope.length < MOST_SLOTS) {
      lines(rest.get(0));
      rows(rest.get(0));
      if (gap.depth() < MOST_DEPTH) {
        countedRepeats(rest.get(0));
        uncountedRepeats(rest.get(0));
      }
    }
    return found;
  }

  private void lines(InputLine line) {
    boolean late = gap.before() >= 3 && gap.used() == 0;
    double cost = Costs.LINE + Costs.FIELD * line.width() + (late ? Costs.LONG_HEADER : 0);
    if (line.width() <= MOST_FIELDS) {
      goOn(new Part.Line(line.width(), null), 0, cost);
    }
    if (line.width() < MOST_FIELDS && line.words() == 0) {
      goOn(new Part.Line(line.width() + 1, null), 0, cost + Costs.EMPTY_WORD);
    }
    if (line.words() > 0) {
      goOn(new Part.Sentence(), 0, Costs.SENTENCE);
    }
    if (startsBody()) {
      found.add(new Proposal(List.of(new Part.Kinds()), Costs.KINDS));
    }
  }

  private boolean startsBody() {
    return gap.depth() > 0 && gap.before() == 0;
  }

  private void rows(InputLine line) {
    for (int fields = 0; fields <= Math.min(line.width(), MOST_FIELDS_BEFORE_ROW); fields++) {
      long[] inReach = line.extend(scope, fields);
      double cost =
          Costs.LINE + Costs.FIELD * fields + (fields == 0 ? Costs.ROW : Costs.ROW_AFTER_FIELDS);
      for (Count.Computed count : counts(inReach)) {
        long length = count.in(inReach);
        if (length == line.width() - fields || (length == 0 && fields == 0)) {
          boolean odd = startsBody() && count.formula() != Formula.SAME;
          double extra = costOf(count) + (odd ? Costs.ODD_MATRIX : 0);
          goOn(new Part.Line(fields, count), count.slots(), cost + extra);
        }
      }
    }
    double cost = Costs.LINE + Costs.ROW + Costs.FIXED_ROW;
    goOn(new Part.Line(0, new Count.Fixed(line.width())), 0, cost);
  }

  private void countedRepeats(InputLine line) {
    for (Count.Computed count : counts(scope)) {
      if (count.in(scope) >= 0 && count.in(scope) <= rest.size()) {
        double cost = Costs.REPEAT + costOf(count) - (isEdge(line, count.slot() - 1) ? 0.5 : 0);
        goOn(repeat(count), count.slots(), cost + (startsBody() ? Costs.ODD_MATRIX : 0));
      }
    }
  }

  /** Breaks the tie when a graph has as many edges as vertices: the second number counts them. */
  private boolean isEdge(InputLine line, int vertices) {
    return vertices >= 0
        && Math.min(line.value(0), line.value(1)) >= 0
        && Math.max(line.value(0), line.value(1)) <= scope[vertices];
  }

  private void uncountedRepeats(InputLine line) {
    int board = 0;
    while (board < Math.min(rest.size(), MOST_BOARD) && isBoardRow(rest.get(board), line)) {
      board++;
    }
    if (board >= 4 && gap.depth() == 0) {
      goOn(repeat(new Count.Fixed(board)), 0, Costs.REPEAT + Costs.BOARD);
    }
    int side = line.width() == 1 && line.words() == 1 ? line.text().length() : line.width();
    if (side >= 3 && side <= rest.size()) {
      goOn(repeat(new Count.Fixed(side)), 0, Costs.REPEAT + Costs.FIXED_REPEAT - 1);
    }
    if (gap.depth() > 0) {
      return;
    }
    end(new Count.ToEnd(), Costs.UNCOUNTED + Costs.LENGTH * Math.min(examples, 3));
    end(new Count.Fixed(rest.size()), Costs.FIXED_REPEAT);
    if (rest.size() > 1 && looksClosing(rest.get(rest.size() - 1))) {
      end(new Count.Until(rest.get(rest.size() - 1).text()), Costs.CLOSING_LINE);
    }
  }

  private static boolean isBoardRow(InputLine row, InputLine top) {
    return row.width() == 1 && row.words() == 1 && row.text().length() == top.text().length();
  }

  private static boolean looksClosing(InputLine line) {
    return line.text().matches("(0|-1)( 0| -1){0,9}|[#*.$]|(?i:end|stop|quit|exit)");
  }

  private static List<Count.Computed> counts(long[] scope) {
    List<Count.Computed> counts = new ArrayList<>();
    for (Formula formula : Formula.values()) {
      for (int slot = 0; slot + formula.operands <= scope.length; slot++) {
        counts.add(new Count.Computed(formula, slot));
      }
    }
    return counts;
  }

  /** Counts tend to be used once each, in the order in which they came. */
  private double costOf(Count.Computed count) {
    boolean again = (gap.used() & count.slots()) != 0;
    return count.formula().cost + (again ? Costs.COUNTING_AGAIN : 0) + count.slot() / 64.0;
  }

  private Part repeat(Count count) {
    return new Part.Repeat(
        count, List.of(new Part.Gap(gap.depth() + 1, 0, gap.used() | count.slots())));
  }

  private void goOn(Part part, long slots, double cost) {
    Part.Gap after = new Part.Gap(gap.depth(), gap.before() + 1, gap.used() | slots);
    found.add(new Proposal(List.of(part, after), cost));
  }

  private void end(Count count, double cost) {
    found.add(new Proposal(List.of(repeat(count)), Costs.REPEAT + cost));
  }
}

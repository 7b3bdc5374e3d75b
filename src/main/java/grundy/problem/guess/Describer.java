package grundy.problem.guess;

import grundy.problem.guess.Count.Formula;
import grundy.problem.guess.Reading.Seen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Writes the description of a layout from what it read, block by block. */
final class Describer {
  private static final String VALUES = "x y z w a b c d";
  private static final long MOST_WITHOUT_SUM = 1_000_000;

  /**
   * Where a block stands.
   *
   * @param own the slots that count the block, if it is a single line
   * @param turns the most times that it can be reached
   */
  private record Context(List<Field> scope, FreshNames names, String indent, long own, long turns) {
    Context inner(long own, long turns) {
      return new Context(new ArrayList<>(scope), names.inner(), indent + "  ", own, turns);
    }
  }

  private final Reading reading;
  private final StatedBounds stated;
  private final StringBuilder text = new StringBuilder();
  private final StringBuilder sums = new StringBuilder();

  /** The upper bound of the field last written in each slot. */
  private final long[] most = new long[Long.SIZE];

  private Describer(Reading reading, StatedBounds stated) {
    this.reading = reading;
    this.stated = stated;
  }

  static String describe(Reading reading, StatedBounds stated) {
    Describer describer = new Describer(reading, stated);
    describer.block(reading.layout(), new Context(new ArrayList<>(), new FreshNames(), "", 0, 1));
    return describer.text.toString() + describer.sums;
  }

  private void block(List<Part> parts, Context at) {
    boolean afterData = false;
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      List<Seen> lines = reading.seenBy(part);
      if (part instanceof Part.Line line) {
        line(line, parts.subList(i, parts.size()), at);
      } else if (part instanceof Part.Repeat repeat) {
        repeat(repeat, afterData, at);
      } else if (part instanceof Part.Kinds) {
        kinds(lines, at);
      } else {
        LineDescriber sentence = describer(lines, at);
        sentence.sentence();
        write(at, sentence.text());
      }
      afterData |= !(part instanceof Part.Line line && line.row() == null);
    }
  }

  /** {@code rest} is what remains of the block, with this line first. */
  private void line(Part.Line part, List<Part> rest, Context at) {
    List<Seen> lines = reading.seenBy(part);
    LineDescriber line = describer(lines, at);
    for (int index = 0; index < part.fields(); ) {
      int slot = at.scope().size();
      Column column = Column.field(lines, index);
      FieldRole role = FieldRole.of(slot, rest, reading);
      boolean countsNext =
          index + 1 < part.fields() && FieldRole.of(slot + 1, rest, reading).counts();
      if (role.counts() || (rest.size() > 1 && line.isNumbers(column))) {
        long least = countsTree(slot, rest) ? 2 : 1;
        most[slot] = line.parameter(index, role, namesFor(role, index, rest), least).high();
        index++;
        boundSum(column, role, at);
      } else {
        String names = at.indent().isEmpty() && part.fields() == 1 && slot == 0 ? "n" : VALUES;
        index += line.values(index, countsNext ? index : part.fields(), names);
      }
    }
    if (part.row() != null) {
      line.row(part.fields(), part.row(), count(part.row(), at));
    }
    write(at, line.text());
  }

  private static String namesFor(FieldRole role, int index, List<Part> rest) {
    boolean rowNext =
        rest.size() > 1 && rest.get(1) instanceof Part.Line line && line.row() != null;
    if (role == FieldRole.TESTS) {
      return "t n m";
    } else if (role == FieldRole.RECORDS && index > 0 && rowNext) {
      return "q m k";
    }
    return role.counts() || index == 0 ? "n m q k" : "k x y z";
  }

  private static boolean countsTree(int slot, List<Part> rest) {
    return rest.stream()
        .anyMatch(
            part ->
                part instanceof Part.Repeat repeat
                    && repeat.count().equals(new Count.Computed(Formula.ONE_FEWER, slot)));
  }

  /** Many tests that could each be large get a bound on their total. */
  private void boundSum(Column column, FieldRole role, Context at) {
    long high = most[at.scope().size() - 1];
    if (role.counts() && at.turns() > 1 && high > MOST_WITHOUT_SUM / at.turns()) {
      long seen = Numbers.roundUp(column.values().getSum());
      long total = Math.max(high, stated.sum().orElse(seen));
      sums.append(
          "sum "
              + at.scope().get(at.scope().size() - 1).name()
              + " <= "
              + Numbers.written(total)
              + "\n");
    }
  }

  private void repeat(Part.Repeat repeat, boolean afterData, Context at) {
    List<Seen> lines = reading.seenBy(repeat.body().get(0));
    int fields =
        repeat.body().size() == 1
                && repeat.body().get(0) instanceof Part.Line line
                && line.row() == null
            ? line.fields()
            : 0;
    boolean queries = afterData && fields >= 2 && Queries.haveKinds(lines);
    if (fields >= 2 && graph(repeat, lines, afterData, queries, at)) {
      return;
    }
    long own = repeat.body().size() == 1 ? repeat.count().slots() : 0;
    long turns = repeat.count() instanceof Count.Computed count ? most[count.slot()] : 10;
    Context inner = at.inner(own, Math.min(Math.max(turns, 1), MOST_WITHOUT_SUM));
    String count =
        repeat.count() instanceof Count.Computed || repeat.count() instanceof Count.Fixed
            ? count(repeat.count(), at)
            : (repeat.count() instanceof Count.Until ? "0.." : "1..")
                + Numbers.roundUp(mostTurns(repeat));
    write(
        at,
        "repeat " + count + (fields > 0 && areDistinct(lines, fields, inner) ? " distinct" : ""));
    if (queries) {
      kinds(lines, inner);
    } else {
      block(repeat.body(), inner);
    }
    if (repeat.count() instanceof Count.Until until) {
      LineDescriber closing = describer(List.of(), at);
      for (String token : until.closing().split(" ", -1)) {
        closing.add(at.names().fresh("end"), FieldRole.VALUE, token);
      }
      write(at, closing.text());
    }
  }

  private int mostTurns(Part.Repeat repeat) {
    Part first = repeat.body().get(0);
    return first instanceof Part.Repeat nested
        ? reading.seenBy(nested.body().get(0)).size()
        : reading.seenBy(first).stream().mapToInt(Seen::turn).max().orElse(1);
  }

  /** As in a permutation with one number on each line. */
  private static boolean areDistinct(List<Seen> lines, int fields, Context at) {
    Column column = Column.field(lines, 0);
    return fields == 1
        && column.isWhole()
        && Numbers.index(column, at.scope(), at.own())
            .filter(
                span -> Numbers.evidenceOfDistinct(column, span) >= LineDescriber.DISTINCT_EVIDENCE)
            .isPresent();
  }

  private void kinds(List<Seen> lines, Context at) {
    write(at, "either");
    Reading.byKind(lines)
        .forEach(
            (kind, ofKind) -> {
              int fields = ofKind.get(0).line().width();
              int outer = at.scope().size();
              List<Seen> scoped = new ArrayList<>();
              for (Seen seen : ofKind) {
                long[] scope = seen.line().extend(Arrays.copyOf(seen.scope(), outer), fields);
                scoped.add(new Seen(seen.line(), scope, seen.turn()));
              }
              Context choice = at.inner(at.own(), at.turns());
              LineDescriber line = describer(scoped, choice);
              line.add(choice.names().fresh("op"), FieldRole.VALUE, kind);
              values(line, 1, fields, VALUES);
              write(choice, line.text());
            });
  }

  /** Writes the repeat as a tree or a graph, if it is one. Ranges and queries are not. */
  private boolean graph(
      Part.Repeat repeat, List<Seen> lines, boolean afterData, boolean queries, Context at) {
    if (!(repeat.count() instanceof Count.Computed count)) {
      return false;
    }
    boolean tree = repeat.count().is(Formula.ONE_FEWER);
    int vertices = tree ? count.slot() : firstSize(at.scope(), count.slot());
    Optional<EdgeList> found = vertices < 0 ? Optional.empty() : EdgeList.over(vertices, lines);
    if (found.isEmpty()) {
      return false;
    }
    EdgeList edges = found.get();
    if (tree
        ? !edges.connected()
        : queries || (afterData && (edges.rising() || !edges.connected()))) {
      return false;
    }
    String n = at.scope().get(vertices).name();
    String head =
        (tree ? "tree " + n : "graph " + n + " " + count(count, at))
            + (edges.first() == 0 ? " from 0" : "");
    head += tree ? "" : edges.properties(lines.size());
    Context edge = at.inner(0, at.turns());
    edge.scope()
        .replaceAll(field -> new Field(field.name(), FieldRole.VALUE)); // Weights are no indices.
    edge.scope().add(new Field(edge.names().fresh("u"), FieldRole.VALUE));
    edge.scope().add(new Field(edge.names().fresh("v"), FieldRole.VALUE));
    LineDescriber weights = describer(lines, edge);
    values(weights, 2, ((Part.Line) repeat.body().get(0)).fields(), "w c d");
    write(at, (head + " " + weights.text()).strip());
    return true;
  }

  /** The first slot before {@code end} that could count vertices, or -1. */
  private static int firstSize(List<Field> scope, int end) {
    for (int slot = 0; slot < end; slot++) {
      if (scope.get(slot).role() == FieldRole.SIZE || scope.get(slot).role() == FieldRole.LIMIT) {
        return slot;
      }
    }
    return -1;
  }

  private static void values(LineDescriber line, int first, int fields, String names) {
    for (int index = first; index < fields; ) {
      index += line.values(index, fields, names);
    }
  }

  private static String count(Count count, Context at) {
    return count instanceof Count.Computed computed
        ? computed.text(at.scope().stream().map(Field::name).toList())
        : Integer.toString(((Count.Fixed) count).times());
  }

  private LineDescriber describer(List<Seen> lines, Context at) {
    return new LineDescriber(lines, at.scope(), at.own(), stated, at.names());
  }

  private void write(Context at, String line) {
    text.append(at.indent()).append(line).append('\n');
  }
}

package grundy.problem.description;

import grundy.problem.description.Expr.Operator;
import grundy.problem.description.Rule.Block;
import grundy.problem.description.Rule.Either;
import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the lines of a description, and their indentation, into rules. */
final class Parser {
  private static final int MOST_LINES = 500;
  private static final int MOST_COLUMNS = 500;
  private static final int MOST_DEPTH = 16;
  private static final Pattern JOINT = Pattern.compile("[()]|\\b(and|or)\\b|&&|\\|\\||#.*");
  private static final Pattern SUM = Pattern.compile("[^<]*(?=<)");

  private final Deque<Cursor> lines = new ArrayDeque<>();
  private final FieldParser fields = new FieldParser();

  /** These wait for the end, since they may come before their names. */
  private final List<Cursor> sums = new ArrayList<>();

  Parser(String text) {
    boolean tabs = false;
    boolean spaces = false;
    int number = 0;
    for (String line : text.lines().limit(MOST_LINES + 1).toList()) {
      Cursor in = new Cursor(++number, line.replace('\u00A0', ' '));
      if (number > MOST_LINES || line.length() > MOST_COLUMNS) {
        throw in.rest()
            .mistake(
                "a description has at most %d lines of %d characters; use rows and 'repeat'"
                    .formatted(MOST_LINES, MOST_COLUMNS));
      } else if (in.hasMore()) {
        String indent = line.substring(0, in.position());
        tabs |= indent.contains("\t");
        spaces |= indent.contains(" ");
        if (tabs && spaces) {
          throw in.rest().mistake("tabs and spaces are mixed in the indentation; use spaces");
        }
        lines.add(in);
      }
    }
  }

  /** {@code where} is a further condition on the whole input, or empty. */
  Grammar grammar(String where) {
    Source start = new Source(1, 1, "the description");
    List<Rule> rules = rules(-1, new Scope(new LinkedHashMap<>(), 0), false);
    if (rules.isEmpty()) {
      throw start.mistake("the description has no line of input; start with one such as n=1..100");
    }
    Block root = block(start, rules, true);
    sums.forEach(this::sum);
    where.lines().flatMap(line -> conjuncts(line).stream()).forEach(this::everywhere);
    return new Grammar(root, fields.slots());
  }

  /** The lines that are indented further than {@code outer}. */
  private List<Rule> rules(int outer, Scope scope, boolean alternatives) {
    List<Rule> rules = new ArrayList<>();
    int indent = lines.isEmpty() ? 0 : lines.element().position();
    while (!lines.isEmpty() && lines.element().position() > outer) {
      Cursor in = lines.remove();
      if (in.position() != indent) {
        throw in.rest()
            .mistake(
                "line this up with a line above; only 'repeat' and 'either' take indented lines");
      } else if (alternatives && List.of("require", "sum").contains(in.token())) {
        throw in.rest().mistake("this is not a choice; put it with its line under 'repeat 1'");
      }
      Source source = in.rest();
      if (in.keyword("sum")) {
        sums.add(in);
      } else if (in.keyword("require")) {
        Expr condition = new ExprParser(in, scope, true).condition();
        in.expectEnd();
        sides(condition).forEach(side -> require(side, scope, source).ifPresent(rules::add));
      } else {
        rules.add(lines(in, alternatives ? scope.inner() : scope, source));
      }
    }
    return rules;
  }

  /** A rule for one or more lines of the input. */
  private Rule lines(Cursor in, Scope scope, Source source) {
    if (in.keyword("repeat")) {
      return repeat(in, scope, source);
    } else if (in.keyword("either")) {
      in.expectEnd();
      List<Rule> choices = body(source, scope.inner(), true);
      choices.forEach(choice -> block(source, List.of(choice), false));
      return new Either(source, choices);
    } else if (in.keyword("tree")) {
      return graph(in, scope, source, true);
    } else if (in.keyword("graph")) {
      return graph(in, scope, source, false);
    }
    List<Rule> line = fields.fields(in, scope);
    for (Rule field : line) {
      leaveRoomForDistinct(field, scope);
    }
    return new Line(source, line);
  }

  private List<Rule> body(Source head, Scope scope, boolean alternatives) {
    if (scope.depth() > MOST_DEPTH) {
      throw head.mistake("this is nested too deeply; use fewer levels");
    }
    List<Rule> rules = rules(head.column() - 1, scope, alternatives);
    if (rules.stream().allMatch(Require.class::isInstance)) {
      throw head.mistake("'" + head.text() + "' has no lines; indent them under it");
    }
    return rules;
  }

  private static Block block(Source source, List<Rule> rules, boolean endsInput) {
    Block block = new Block(source, rules);
    for (int i = 0; i < rules.size(); i++) {
      boolean ends = block.endOf(i).isPresent() || (endsInput && i == rules.size() - 1);
      if (rules.get(i) instanceof Series series && series.isOpen() && !ends) {
        throw series
            .source()
            .mistake(
                "nothing shows where this ends; put it last, follow it with a fixed line such as end=0, or give its count on an earlier line");
      }
    }
    return block;
  }

  private Series repeat(Cursor in, Scope scope, Source source) {
    in.hasMore();
    Value length = fields.length(in, scope, "the number of rounds", source);
    boolean distinct = in.keyword("distinct");
    in.expectEnd();
    int place = fields.newSlot();
    // A 'repeat 1' only groups lines, so it leaves i to the series around it.
    Scope inner = length.high().is(1) ? scope.inner() : scope.inner().withPlace(place);
    Block round = block(source, body(source, inner, false), false);
    return new Series(source, Series.Kind.ROUNDS, length, place, round, distinct, false, null);
  }

  private Series graph(Cursor in, Scope scope, Source source, boolean tree) {
    Expr vertices = count(in, scope);
    Expr treeEdges = vertices.with(Operator.MINUS, Expr.of(1));
    Expr edges = tree ? treeEdges : count(in, scope);
    GraphRule graph = properties(in, vertices, tree);
    Value length = fields.value(source, "the number of edges", edges, edges, Spelling.Digits.WHOLE);
    if (graph.connected()) {
      imply(source, tree ? Expr.of(0) : treeEdges, edges, scope);
    }
    if (graph.simple()) {
      imply(
          source,
          edges,
          vertices.with(Operator.TIMES, treeEdges).with(Operator.DIVIDE, Expr.of(2)),
          scope);
    }

    int place = fields.newSlot();
    Scope edge = scope.copy().withPlace(place);
    List<Rule> line = new ArrayList<>();
    for (String name : List.of("u", "v")) {
      Expr last = graph.first() == 0 ? treeEdges : vertices;
      Value end = fields.value(source, name, Expr.of(graph.first()), last, Spelling.Digits.WHOLE);
      fields.declare(end, edge, Scope.Entry.NO_ROW);
      line.add(end);
    }
    line.addAll(fields.fields(in, edge));
    for (Scope.Entry entry : edge.names().values()) {
      Value value = entry.value();
      if (value != null && entry.slot() > place && !hasOneValue(value.name(), scope)) {
        scope.declare(value, place);
      }
    }
    return new Series(
        source, Series.Kind.ROUNDS, length, place, new Line(source, line), false, false, graph);
  }

  private static boolean hasOneValue(String name, Scope scope) {
    Scope.Entry entry = scope.names().get(name);
    return entry != null && entry.row() == Scope.Entry.NO_ROW;
  }

  private static Expr count(Cursor in, Scope scope) {
    if (!in.hasMore() || in.token().contains("=") || in.token().contains("..")) {
      throw in.unexpected("a count from an earlier line, as in 'tree n' or 'graph n m'");
    }
    return new ExprParser(in, scope, false).count();
  }

  private static GraphRule properties(Cursor in, Expr vertices, boolean tree) {
    Set<String> words = new HashSet<>();
    int first = 1;
    while (in.hasMore() && !in.token().contains("=")) {
      String word = in.token();
      if (in.keyword("from")) {
        first = in.keyword("0") ? 0 : 1;
        if (first == 1 && !in.keyword("1")) {
          throw in.unexpected("0 or 1, the number of the first vertex");
        }
      } else if (!tree && List.of("simple", "connected", "acyclic").contains(word)) {
        in.take(word);
        words.add(word);
      } else {
        throw in.unexpected(
            (tree ? "" : "simple, connected, acyclic, ") + "'from 0' or a field such as w=1..9");
      }
    }
    return new GraphRule(
        vertices,
        first,
        words.contains("simple"),
        tree || words.contains("connected"),
        words.contains("acyclic"));
  }

  private static void leaveRoomForDistinct(Rule field, Scope scope) {
    if (field instanceof Series row && row.distinct() && row.item() instanceof Value item) {
      Expr room = item.high().with(Operator.MINUS, item.low()).with(Operator.PLUS, Expr.of(1));
      if (!room.mentions(row.place())) {
        imply(row.source(), row.length().low(), room.with(Operator.MAX, Expr.of(0)), scope);
      }
    }
  }

  /** Tells the generator of a bound that follows from a later rule, so that it need not retry. */
  private static void imply(Source source, Expr less, Expr more, Scope scope) {
    attach(new Require(source, less.with(Operator.AT_MOST, more), true), scope);
  }

  /** The condition as a rule of its own, unless it can be checked with its last name. */
  private static Optional<Rule> require(Expr condition, Scope scope, Source source) {
    Require rule = new Require(source, condition, false);
    List<Scope.Entry> names = scope.usedBy(condition);
    boolean attached = attach(rule, scope);
    for (Scope.Entry name : names) {
      if (name.row() != Scope.Entry.NO_ROW && !(attached && name.row() == names.get(0).row())) {
        throw source.mistake(
            "a condition on each value of a row may use only that row and single values before it; put it right after the row");
      }
    }
    return attached ? Optional.empty() : Optional.of(rule);
  }

  /** Hands a condition to its last name, if that is given in the same block and so as often. */
  private static boolean attach(Require rule, Scope scope) {
    List<Scope.Entry> names = scope.usedBy(rule.condition());
    boolean allInReach = names.size() == rule.condition().names().distinct().count();
    Value last = names.isEmpty() || !allInReach ? null : names.get(0).value();
    return last != null && names.get(0).depth() == scope.depth() && last.conditions().add(rule);
  }

  /** The sides of a line's outermost 'and's, which may be about different lines of the input. */
  private static List<Cursor> conjuncts(String line) {
    if (line.length() > MOST_COLUMNS) {
      throw new Cursor(1, line).rest().mistake("this line is too long; use several");
    }
    List<Cursor> sides = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (MatchResult joint : JOINT.matcher(line).results().toList()) {
      depth += joint.group().equals("(") ? 1 : joint.group().equals(")") ? -1 : 0;
      if (depth == 0 && List.of("or", "||").contains(joint.group())) {
        return List.of(new Cursor(1, line));
      } else if (depth == 0 && List.of("and", "&&").contains(joint.group())) {
        sides.add(new Cursor(1, line.substring(start, joint.start())));
        start = joint.end();
      }
    }
    Cursor last = new Cursor(1, line.substring(start));
    if (last.hasMore() || start > 0) {
      sides.add(last);
    }
    return sides;
  }

  /** Adds a condition wherever all its names are in reach. */
  private void everywhere(Cursor line) {
    if (line.keyword("sum")) {
      sum(line);
      return;
    }
    Source source = line.rest();
    Set<String> names = namesIn(source.text().replaceFirst("#.*", ""));
    names.removeAll(List.of("and", "or"));
    if (names.isEmpty()) {
      throw source.mistake("a condition is about a name of the input, as in n <= 100");
    }
    for (FieldParser.Declared at : placesOf(names, source, "n <= 100")) {
      Cursor in = line.copy();
      Expr condition = new ExprParser(in, at.scope(), true).condition();
      in.expectEnd();
      if (at.scope().usedBy(condition).stream()
          .anyMatch(name -> name.row() != Scope.Entry.NO_ROW && name.slot() != at.value().slot())) {
        throw source.mistake(
            "a condition on a row may use only that row and single values before it");
      }
      sides(condition)
          .forEach(side -> at.value().conditions().add(new Require(source, side, false)));
    }
  }

  /** Each side of an 'and' is checked as soon as its own names are known. */
  private static Stream<Expr> sides(Expr condition) {
    return condition instanceof Expr.Binary both && both.operator() == Operator.AND
        ? Stream.concat(sides(both.left()), sides(both.right()))
        : Stream.of(condition);
  }

  private static Set<String> namesIn(String text) {
    return Cursor.NAME
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(name -> !List.of("min", "max").contains(name))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Where one of the names is given while the others are in reach. */
  private List<FieldParser.Declared> placesOf(Set<String> names, Source source, String example) {
    List<FieldParser.Declared> places =
        fields.declared().stream()
            .filter(
                at ->
                    names.contains(at.value().name())
                        && at.scope().names().keySet().containsAll(names))
            .toList();
    if (places.isEmpty()) {
      throw source.mistake(
          "no line has "
              + String.join(" and ", names)
              + " in reach; use names that are given above, as in "
              + example);
    }
    return places;
  }

  /** A sum counts wherever all its names are in reach, so in each choice that has them. */
  private void sum(Cursor line) {
    line.hasMore();
    Source source =
        new Source(line.rest().line(), line.rest().column(), "sum " + line.rest().text());
    Set<String> names = namesIn(line.peek(SUM));
    if (names.isEmpty()) {
      throw source.mistake("a sum has a name and an upper bound, as in sum n <= 2*10^5");
    }
    List<FieldParser.Declared> places = placesOf(names, source, "sum n <= 2*10^5");
    int total = fields.newSlot();
    places.forEach(at -> sumAt(at, line.copy(), source, total));
  }

  private static void sumAt(FieldParser.Declared at, Cursor in, Source source, int total) {
    ExprParser parser = new ExprParser(in, at.scope(), true);
    ExprParser.Term term = parser.number();
    boolean inclusive = in.take("<=");
    if (!inclusive && !in.take("<")) {
      throw in.unexpected("'<=', as in sum n <= 2*10^5");
    }
    ExprParser.Term limit = parser.number();
    in.expectEnd();
    if (at.scope().usedBy(limit.expr()).stream()
        .anyMatch(name -> name.depth() > 0 || name.row() != Scope.Entry.NO_ROW)) {
      throw source.mistake("a sum is over the whole input; bound it by names that are given once");
    }
    int decimals = Math.max(term.decimals(), limit.decimals());
    Expr bound = limit.inUnitsOf(decimals).with(Operator.MINUS, Expr.of(inclusive ? 0 : 1));
    Sum sum = new Sum(source, term.inUnitsOf(decimals), bound, total, at.value().slot());
    for (Scope.Entry name : at.scope().usedBy(term.expr())) {
      Value value = name.value();
      if (name.row() != Scope.Entry.NO_ROW && name.slot() != sum.last()) {
        throw source.mistake("a sum over a row may use only that row and single values before it");
      } else if (value != null) {
        value.sums().add(sum);
      }
    }
  }
}

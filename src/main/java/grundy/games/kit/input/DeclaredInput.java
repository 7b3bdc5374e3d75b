package grundy.games.kit.input;

import grundy.problem.description.Description;
import grundy.problem.description.Expr;
import grundy.problem.description.Grammar;
import grundy.problem.description.Rule;
import grundy.problem.description.Rule.Block;
import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import grundy.problem.description.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The description of a built-in problem's input: {@code T}, and a game under {@code repeat T}. It
 * may have what a {@link GameReader} reads without looking back, which is whole numbers with fixed
 * bounds, rows, repeats, trees and graphs. A name has the same bounds wherever it comes.
 */
public final class DeclaredInput {
  private final String text;
  private final Grammar grammar;
  private final Rule game;
  private final Map<String, Bound> byName = new LinkedHashMap<>();
  private final @Nullable Bound[] bySlot;

  /** Names that follow another on a line that a game repeats, as a coin's y follows its x. */
  private final Set<String> listedWithPrevious = new HashSet<>();

  /**
   * Parses a description, and leaves out the search for an input that satisfies it.
   *
   * @throws IllegalArgumentException if it has a rule that the reader would not check
   */
  public DeclaredInput(String text) {
    this.text = text;
    this.grammar = Grammar.parse(text);
    this.bySlot = new Bound[grammar.slots()];
    List<Rule> top = grammar.root().children();
    if (top.size() != 2 || !(top.get(1) instanceof Series games)) {
      throw new IllegalArgumentException("an input is T=1..LIMIT, and a game under repeat T");
    }
    this.game = games.item();
    declare(grammar.root(), 0);
  }

  /** Parses the text in full, which takes some milliseconds. */
  public Description description() {
    return Description.parse(text);
  }

  public Bound bound(String name) {
    Bound bound = byName.get(name);
    if (bound == null) {
      throw new IllegalArgumentException(name + " is none of " + byName.keySet());
    }
    return bound;
  }

  public Bound gameCount() {
    return bound("T");
  }

  /** In the order of the input, without those of the ends of edges. */
  public List<Bound> bounds() {
    return List.copyOf(byName.values());
  }

  /** What {@code narrow} makes of the bounds, as a statement lists them: "1 ≤ x, y ≤ 15". */
  public List<String> listed(UnaryOperator<Bound> narrow) {
    List<Bound> listed = new ArrayList<>();
    for (Bound widest : byName.values()) {
      Bound bound = narrow.apply(widest);
      Bound last = listedWithPrevious.contains(bound.name()) ? listed.get(listed.size() - 1) : null;
      if (last != null && last.hasRangeOf(bound)) {
        listed.set(
            listed.size() - 1,
            new Bound(last.name() + ", " + bound.name(), bound.min(), bound.max()));
      } else {
        listed.add(bound);
      }
    }
    return listed.stream().map(Bound::text).toList();
  }

  Rule game() {
    return game;
  }

  /** The bound of each slot that holds a number of the input other than the end of an edge. */
  @Nullable Bound[] boundsBySlot(UnaryOperator<Bound> narrow) {
    @Nullable Bound[] narrowed = bySlot.clone();
    for (int slot = 0; slot < narrowed.length; slot++) {
      Bound bound = narrowed[slot];
      narrowed[slot] = bound == null ? null : narrow.apply(bound);
    }
    return narrowed;
  }

  /** The depth is the number of repeats around the rule. */
  private void declare(Rule rule, int depth) {
    if (rule instanceof Value value) {
      declare(value);
    } else if (rule instanceof Series series) {
      require(!series.distinct() && !series.sorted() && series.length().isFixed(), rule);
      if (series.graph() == null) {
        declare(series.item(), depth + 1);
      } else {
        List<Rule> fields = series.item().children();
        require(
            fields.size() == 2 && isPlain((Value) fields.get(0)) && isPlain((Value) fields.get(1)),
            rule);
      }
    } else {
      require(rule instanceof Line || rule instanceof Block, rule);
      List<Rule> children = rule.children();
      for (int i = 0; i < children.size(); i++) {
        declare(children.get(i), depth);
        if (depth > 1 && i > 0 && children.get(i) instanceof Value field) {
          listedWithPrevious.add(field.name());
        }
      }
    }
  }

  private void declare(Value value) {
    require(
        isPlain(value)
            && value.low() instanceof Expr.Constant
            && value.high() instanceof Expr.Constant,
        value);
    Bound bound = new Bound(value.name(), value.low().constant(), value.high().constant());
    Bound first = byName.putIfAbsent(bound.name(), bound);
    require(bound.min() >= 0 && (first == null || first.hasRangeOf(bound)), value);
    bySlot[value.slot()] = bound;
  }

  private static boolean isPlain(Value value) {
    return value.spelling() instanceof Spelling.Digits digits
        && digits.decimals() == 0
        && value.conditions().stream().allMatch(Rule.Require::isImplied)
        && value.sums().isEmpty();
  }

  private static void require(boolean readable, Rule rule) {
    if (!readable) {
      throw new IllegalArgumentException(
          "the reader of games cannot check " + rule.source().text());
    }
  }
}

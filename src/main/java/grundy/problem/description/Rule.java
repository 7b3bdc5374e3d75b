package grundy.problem.description;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of a description. */
public sealed interface Rule {
  Source source();

  default List<Rule> children() {
    return List.of();
  }

  /** This rule and all inside it, in the order of the text. */
  default Stream<Rule> all() {
    return Stream.concat(Stream.of(this), children().stream().flatMap(Rule::all));
  }

  default <R extends Rule> Stream<R> all(Class<R> kind) {
    return all().filter(kind::isInstance).map(kind::cast);
  }

  /**
   * A number, one of several words, a letter, or the length of a series.
   *
   * @param conditions those whose last name this is; the parser adds them as it meets them
   * @param sums likewise, those that have this name in them
   */
  record Value(
      Source source,
      String name,
      int slot,
      Expr low,
      Expr high,
      Spelling spelling,
      List<Require> conditions,
      List<Sum> sums)
      implements Rule {
    Value(Source source, String name, int slot, Expr low, Expr high, Spelling spelling) {
      this(source, name, slot, low, high, spelling, new ArrayList<>(), new ArrayList<>());
    }

    public boolean isFixed() {
      // A count's bounds are one object, which spares a record's equals, whose first call is slow.
      return Objects.equals(low, high);
    }

    /** Gives the name this value, and returns the first condition that it breaks. */
    @Nullable Require assign(long value, long[] slots) {
      slots[slot] = spelling.meaning(value);
      for (Require rule : conditions) {
        if (!rule.condition().holds(slots)) {
          return rule;
        }
      }
      return null;
    }
  }

  /**
   * An item several times: the letters of a word, the values of a row, or rounds of lines.
   *
   * @param length which is not itself in the input
   * @param place the slot of {@code i}
   * @param graph what the rounds must form, if they are edges
   */
  record Series(
      Source source,
      Kind kind,
      Value length,
      int place,
      Rule item,
      boolean distinct,
      boolean sorted,
      @Nullable GraphRule graph)
      implements Rule {
    public enum Kind {
      WORD,
      ROW,
      ROUNDS
    }

    @Override
    public List<Rule> children() {
      return List.of(item);
    }

    /** Whether only the end of the input, or a fixed line, tells how many rounds there are. */
    public boolean isOpen() {
      return kind == Kind.ROUNDS && !length.isFixed();
    }
  }

  record Line(Source source, List<Rule> children) implements Rule {
    /** The line's text, if it can have only one. */
    Optional<String> fixedText() {
      List<String> words = new ArrayList<>();
      for (Rule field : children) {
        if (!(field instanceof Value value && value.isFixed() && value.low().isConstant())) {
          return Optional.empty();
        }
        words.add(value.spelling().text(value.low().constant()));
      }
      return Optional.of(String.join(" ", words));
    }
  }

  record Block(Source source, List<Rule> children) implements Rule {
    /** The fixed line that ends a child, if that is an open series. */
    public Optional<String> endOf(int child) {
      return children.get(child) instanceof Series series
              && series.isOpen()
              && child + 1 < children.size()
              && children.get(child + 1) instanceof Line next
          ? next.fixedText()
          : Optional.empty();
    }
  }

  /** The first of its children that fits. */
  record Either(Source source, List<Rule> children) implements Rule {}

  /**
   * A condition.
   *
   * @param isImplied it only repeats what a later rule checks, to spare the generator a retry
   */
  record Require(Source source, Expr condition, boolean isImplied) implements Rule {}

  /**
   * A bound on a total over the whole input.
   *
   * @param total the slot that holds the total so far
   * @param last the slot of the last name in the term, at which the term is added
   */
  record Sum(Source source, Expr term, Expr bound, int total, int last) {
    void add(long[] slots) {
      long before = slots[total];
      long more = term.value(slots);
      long after = before + more;
      boolean overflows = ((before ^ after) & (more ^ after)) < 0;
      slots[total] = overflows ? (more > 0 ? Long.MAX_VALUE : Long.MIN_VALUE) : after;
    }

    boolean isExceeded(long[] slots) {
      return slots[total] > bound.value(slots);
    }
  }
}

package grundy.problem.description;

import grundy.problem.description.Expr.Operator;
import grundy.problem.description.Rule.Value;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads an expression, and brings numbers with different decimals to the same unit. */
final class ExprParser {
  private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?");
  private static final Pattern EXPONENT = Pattern.compile("[eE][0-9]+");
  private static final Pattern COMPARISON = Pattern.compile("[<>=!]=|[<>=]");
  private static final int MOST_DECIMALS = 18;

  /** An expression in units of its last decimal, or a condition. */
  record Term(Expr expr, int decimals, boolean isCondition) {
    Term(Expr expr, int decimals) {
      this(expr, decimals, false);
    }

    Expr inUnitsOf(int finer) {
      Expr factor = Expr.of(10).with(Operator.POWER, Expr.of(finer - decimals));
      return finer == decimals ? expr : expr.with(Operator.TIMES, factor);
    }
  }

  private final Cursor in;
  private final Scope scope;

  /** In {@code require} and {@code sum}, which may have spaces and the names of rows. */
  private final boolean wholeLine;

  ExprParser(Cursor in, Scope scope, boolean wholeLine) {
    this.in = in;
    this.scope = scope;
    this.wholeLine = wholeLine;
  }

  Expr condition() {
    return asCondition(disjunction());
  }

  Term number() {
    int start = in.position();
    Term term = asNumber(addition());
    if (term.expr().isConstant() && !(term.expr() instanceof Expr.Constant)) {
      throw in.since(start)
          .mistake("this does not fit in 64 bits; write a longer number as text(1..100,0-9)");
    }
    return term;
  }

  Expr count() {
    int start = in.position();
    Term term = number();
    if (term.decimals() > 0) {
      throw in.since(start).mistake("a count is a whole number; take away the decimals");
    }
    return term.expr();
  }

  private Term disjunction() {
    Term left = conjunction();
    while (takeWord("or") || take("||")) {
      left = new Term(asCondition(left).with(Operator.OR, asCondition(conjunction())), 0, true);
    }
    return left;
  }

  private Term conjunction() {
    Term left = comparison();
    while (takeWord("and") || take("&&")) {
      left = new Term(asCondition(left).with(Operator.AND, asCondition(comparison())), 0, true);
    }
    return left;
  }

  /** As in a statement, {@code a < b < c} is two comparisons. */
  private Term comparison() {
    Term left = addition();
    Expr all = null;
    while (in.hasMore() && !in.peek(COMPARISON).isEmpty()) {
      String symbol = in.take(COMPARISON);
      Term right = addition();
      Term one =
          switch (symbol) {
            case "<" -> aligned(left, Operator.LESS, right);
            case "<=" -> aligned(left, Operator.AT_MOST, right);
            case ">" -> aligned(right, Operator.LESS, left);
            case ">=" -> aligned(right, Operator.AT_MOST, left);
            case "!=" -> aligned(left, Operator.UNEQUAL, right);
            default -> aligned(left, Operator.EQUAL, right);
          };
      all = all == null ? one.expr() : all.with(Operator.AND, one.expr());
      left = right;
    }
    return all == null ? left : new Term(all, 0, true);
  }

  private Term addition() {
    Term left = product();
    while (true) {
      if (take("+")) {
        left = aligned(left, Operator.PLUS, product());
      } else if (take("-")) {
        left = aligned(left, Operator.MINUS, product());
      } else {
        return left;
      }
    }
  }

  private Term product() {
    Term left = power();
    while (true) {
      if (take("*")) {
        Term right = asNumber(power());
        Expr product = asNumber(left).expr().with(Operator.TIMES, right.expr());
        left = new Term(product, left.decimals() + right.decimals());
      } else if (take("/")) {
        Term right = divisor();
        Expr dividend = asNumber(left).inUnitsOf(left.decimals() + right.decimals());
        left = new Term(dividend.with(Operator.DIVIDE, right.expr()), left.decimals());
      } else if (take("%")) {
        left = aligned(left, Operator.REMAINDER, divisor());
      } else {
        return left;
      }
    }
  }

  private Term divisor() {
    int start = in.position();
    Term divisor = asNumber(power());
    if (divisor.expr().is(0)) {
      throw in.since(start).mistake("this divides by 0; use another divisor");
    }
    return divisor;
  }

  private Term power() {
    if (take("-")) {
      return aligned(new Term(Expr.of(0), 0), Operator.MINUS, power());
    }
    int start = in.position();
    Term base = atom();
    if (!take("^")) {
      return base;
    }
    Term exponent = asNumber(power());
    if (asNumber(base).decimals() > 0 || exponent.decimals() > 0) {
      throw in.since(start).mistake("^ takes whole numbers; write a product with *");
    }
    return new Term(base.expr().with(Operator.POWER, exponent.expr()), 0);
  }

  private Term atom() {
    if (take("(")) {
      Term inner = wholeLine ? disjunction() : addition();
      expect(")", "2*(n-1)");
      return inner;
    } else if (take("min(")) {
      return arguments(Operator.MIN);
    } else if (take("max(")) {
      return arguments(Operator.MAX);
    }
    return in.peek(NUMBER).isEmpty() ? name() : literal();
  }

  private Term arguments(Operator operator) {
    Term all = addition();
    expect(",", "min(n,100)");
    do {
      all = aligned(all, operator, addition());
    } while (take(","));
    expect(")", "min(n,100)");
    return all;
  }

  private Term literal() {
    int start = in.position();
    BigDecimal number = new BigDecimal(in.take(NUMBER));
    if (!in.take(EXPONENT).isEmpty()) {
      throw in.since(start).mistake("write a power of ten with ^, as in 2*10^5");
    } else if (number.unscaledValue().bitLength() >= Long.SIZE || number.scale() > MOST_DECIMALS) {
      throw in.since(start).mistake("this does not fit in 64 bits; use fewer digits");
    }
    return new Term(Expr.of(number.unscaledValue().longValue()), number.scale());
  }

  private Term name() {
    int start = in.position();
    String name = in.take(Cursor.NAME);
    if (name.isEmpty()) {
      throw in.unexpected("a number or a name" + (wholeLine ? "" : ", with no space before it"));
    }
    Scope.Entry entry = scope.names().get(name);
    if (entry == null) {
      String known =
          scope.names().isEmpty()
              ? ""
              : ", or use one of " + String.join(", ", scope.names().keySet());
      throw in.since(start)
          .mistake("no " + name + " is in reach here; give it a range earlier" + known);
    } else if (entry.row() != Scope.Entry.NO_ROW && !wholeLine) {
      throw in.since(start).mistake(name + " has many values; use a name that has one");
    }
    Value value = entry.value();
    Spelling spelling = value == null ? Spelling.Digits.WHOLE : value.spelling();
    if (spelling instanceof Spelling.Choice choice && !choice.numeric()) {
      throw in.since(start)
          .mistake(name + " is a word; give each word its own line under 'either'");
    }
    return new Term(
        new Expr.Name(entry.slot()),
        spelling instanceof Spelling.Digits digits ? digits.decimals() : 0);
  }

  private Term aligned(Term left, Operator operator, Term right) {
    int decimals = Math.max(asNumber(left).decimals(), asNumber(right).decimals());
    return new Term(left.inUnitsOf(decimals).with(operator, right.inUnitsOf(decimals)), decimals);
  }

  private Term asNumber(Term term) {
    if (term.isCondition()) {
      throw in.rest().mistake("a comparison is not a number; join comparisons with 'and' or 'or'");
    }
    return term;
  }

  private Expr asCondition(Term term) {
    if (!term.isCondition()) {
      throw in.unexpected("a comparison, as in u != v");
    }
    return term.expr();
  }

  private boolean take(String symbol) {
    return (!wholeLine || in.hasMore()) && in.take(symbol);
  }

  private boolean takeWord(String word) {
    return in.hasMore() && in.peek(Cursor.NAME).equals(word) && in.take(word);
  }

  private void expect(String symbol, String example) {
    if (!take(symbol)) {
      in.expect(symbol, example);
    }
  }
}

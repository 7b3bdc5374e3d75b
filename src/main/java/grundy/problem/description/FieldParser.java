package grundy.problem.description;

import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the fields of a line, such as {@code a[n]=1..9}, and gives each name its slot. */
final class FieldParser {
  /** A field ends at a space, unless that is among a word's letters in quotes. */
  private static final Pattern FIELD = Pattern.compile("\\S*,(\"[^\"]+\"|'[^']+')\\)|\\S+");

  private static final Pattern LETTERS =
      Pattern.compile("\"[^\"]+\"(?=\\))|'[^']+'(?=\\))|\\S+(?=\\))");
  private static final Pattern SIGNS = Pattern.compile("[-(]*");
  private static final Pattern OPERATOR = Pattern.compile("[-+*/^]|\\.\\.");

  /**
   * What shows that a value is no fixed word: a range, a number, a call, or arithmetic as in m-1.
   */
  private static final Pattern ARITHMETIC =
      Pattern.compile("\\S*\\.\\.|[-(]*[0-9]|[-(]*\\w+\\(|\\w+[-+*/^][0-9]");

  private static final Pattern DASHED_RANGE = Pattern.compile("[0-9]+-[0-9][^.\\s]*(?!\\S)");

  /** A name, and all that was in reach once it was given. */
  record Declared(Value value, Scope scope) {}

  private final List<Declared> declared = new ArrayList<>();
  private int slots;

  List<Declared> declared() {
    return declared;
  }

  int slots() {
    return slots;
  }

  int newSlot() {
    return slots++;
  }

  void declare(Value value, Scope scope, int row) {
    scope.declare(value, row);
    declared.add(new Declared(value, scope.copy()));
  }

  /** The fields up to the end of the line. */
  List<Rule> fields(Cursor in, Scope scope) {
    List<Rule> fields = new ArrayList<>();
    while (in.hasMore()) {
      fields.add(field(in, scope));
    }
    return fields;
  }

  /** A count such as {@code n}, or a range of counts. */
  Value length(Cursor in, Scope scope, String name, Source source) {
    ExprParser parser = new ExprParser(in, scope, false);
    Expr low = parser.count();
    Expr high = in.take("..") ? parser.count() : low;
    if (low.isConstant() && low.constant() < 0) {
      throw source.mistake("a count cannot be negative; start it at 0 or more");
    }
    return value(source, name, low, high, Spelling.Digits.WHOLE);
  }

  Value value(Source source, String name, Expr low, Expr high, Spelling spelling) {
    if (low.isConstant() && high.isConstant() && low.constant() > high.constant()) {
      throw source.mistake("this range is empty; put the smaller bound first");
    }
    return new Value(source, name, newSlot(), low, high, spelling);
  }

  private Rule field(Cursor in, Scope scope) {
    int start = in.position();
    Source source = new Source(in.rest().line(), start + 1, in.peek(FIELD));
    String name = in.take(Cursor.NAME);
    if (name.equals("distinct") || name.equals("sorted")) {
      throw source.mistake("'" + name + "' belongs after a row, as in a[n]=1..n " + name);
    } else if (name.isEmpty() && !in.peek(OPERATOR).isEmpty()) {
      throw source.mistake("a range has no spaces; write it as in m=1..2*n-1");
    } else if (name.isEmpty()) {
      throw in.unexpected("a name and its values, with no spaces, as in n=1..100");
    } else if (in.take("[")) {
      return row(in, scope, name, source);
    }
    in.expect("=", name + "=1..100");
    Rule item = item(in, scope, name, source);
    declare(named(item), scope, Scope.Entry.NO_ROW);
    return item;
  }

  private Rule row(Cursor in, Scope scope, String name, Source source) {
    Value length = length(in, scope, "the length of " + name, source);
    if (!length.isFixed()) {
      throw source.mistake(
          "a row has one length; name it first, as in n=1..100 " + name + "[n]=1..9");
    }
    in.expect("]", name + "[n]=1..100");
    in.expect("=", name + "[n]=1..100");
    int place = newSlot();
    Rule item = item(in, scope.copy().withPlace(place), name, source);
    boolean distinct = in.keyword("distinct");
    boolean sorted = in.keyword("sorted");
    distinct = distinct || in.keyword("distinct");
    declare(named(item), scope, place);
    return new Series(
        in.since(source.column() - 1),
        Series.Kind.ROW,
        length,
        place,
        item,
        distinct,
        sorted,
        null);
  }

  /** A word's name stands for its length. */
  private static Value named(Rule item) {
    return item instanceof Series word ? word.length() : (Value) item;
  }

  private Rule item(Cursor in, Scope scope, String name, Source source) {
    Rule item;
    if (in.take("text(")) {
      item = word(in, scope, name, source);
    } else if (in.token().contains("|") || isFixedWord(in, scope)) {
      item = choice(in, name, source);
    } else {
      item = number(in, scope, name, source);
    }
    if (!in.token().isEmpty()) {
      throw in.unexpected("a space; a range is written as in " + name + "=1..2*n");
    }
    return item;
  }

  private static boolean isFixedWord(Cursor in, Scope scope) {
    Cursor ahead = in.copy();
    ahead.take(SIGNS);
    return !in.token().isEmpty()
        && in.peek(ARITHMETIC).isEmpty()
        && !scope.names().containsKey(ahead.peek(Cursor.NAME));
  }

  private Value number(Cursor in, Scope scope, String name, Source source) {
    if (!in.peek(DASHED_RANGE).isEmpty()) {
      throw in.rest().mistake("a range is written with two dots, as in " + name + "=1..100");
    }
    ExprParser parser = new ExprParser(in, scope, false);
    ExprParser.Term low = parser.number();
    ExprParser.Term high = in.take("..") ? parser.number() : low;
    int decimals = Math.max(low.decimals(), high.decimals());
    for (Expr bound : List.of(low.inUnitsOf(decimals), high.inUnitsOf(decimals))) {
      if (bound.isConstant() && !(bound instanceof Expr.Constant)) {
        throw source.mistake("with its decimals this does not fit in 64 bits; use fewer digits");
      }
    }
    return value(
        source,
        name,
        low.inUnitsOf(decimals),
        high.inUnitsOf(decimals),
        new Spelling.Digits(decimals));
  }

  private Value choice(Cursor in, String name, Source source) {
    List<String> words = Stream.of(in.token().split("\\|", -1)).distinct().toList();
    if (words.stream().anyMatch(word -> word.isEmpty() || word.matches(".+\\.\\..+"))) {
      throw in.rest().mistake("| stands between words, as in op=add|cut; for ranges use 'either'");
    }
    in.take(in.token());
    return value(source, name, Expr.of(0), Expr.of(words.size() - 1), new Spelling.Choice(words));
  }

  private Series word(Cursor in, Scope scope, String name, Source source) {
    Value length = length(in, scope, name, source);
    in.expect(",", "text(1..n,a-z)");
    String letters = letters(in);
    in.expect(")", "text(1..n,a-z)");
    Value letter =
        value(
            source, name, Expr.of(0), Expr.of(letters.length() - 1), new Spelling.Letter(letters));
    return new Series(source, Series.Kind.WORD, length, newSlot(), letter, false, false, null);
  }

  /** A dash between two letters is all from one to the other, and elsewhere is itself. */
  private static String letters(Cursor in) {
    Source source = in.rest();
    String written = in.take(LETTERS);
    if (written.isEmpty()) {
      throw in.unexpected("letters and ')', as in text(n,a-z), or text(n,\"a-z \") with a space");
    } else if (written.matches("\\[.*\\w-\\w.*]")) {
      throw source.mistake(
          "the brackets would be letters too; leave them out, as in text(n,a-z), or put them last");
    }
    String list =
        written.matches("\".+\"|'.+'") ? written.substring(1, written.length() - 1) : written;
    BitSet letters = new BitSet();
    for (int at = 0; at < list.length(); at++) {
      char first = list.charAt(at);
      at += at + 2 < list.length() && list.charAt(at + 1) == '-' ? 2 : 0;
      if (first > list.charAt(at)) {
        throw source.mistake(
            first + "-" + list.charAt(at) + " runs backwards; turn it round, or put the dash last");
      }
      letters.set(first, list.charAt(at) + 1);
    }
    if (letters.stream()
        .anyMatch(c -> Character.isISOControl(c) || Character.isSurrogate((char) c))) {
      throw source.mistake(
          "a letter cannot be a control character or past U+FFFF; leave those out");
    }
    return letters.stream().mapToObj(Character::toString).collect(Collectors.joining());
  }
}

package grundy.authoring.strength;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import grundy.authoring.strength.Mutation.Kind;
import grundy.authoring.strength.StrengthReport.Change;
import grundy.engine.compile.javac.ParsedSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes single changes of an operator, constant, condition, statement or type in a source. */
final class Mutator extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** A class or method that only reads the input says nothing about the cases. */
  private static final Pattern READER =
      Pattern.compile(
          "(next|read)(Int|Long|Double|Byte|Char|Token|Line)|\\w*(Reader|Scanner)|Fast\\w*|Numbers");

  private static final Pattern READS_INT =
      Pattern.compile("(.*\\.)?(nextInt|readInt|parseInt)|in\\.next");
  private static final Pattern READS_LONG =
      Pattern.compile("(.*\\.)?(nextLong|readLong|parseLong)");
  private static final Pattern LONG = Pattern.compile("\\blong\\b");

  private static final Map<String, List<String>> COMPARISONS =
      swaps("< <= >", "<= < ==", "> >= <", ">= > ==", "== != <= >=", "!= == > <", "&& ||", "|| &&");

  private static final Map<String, List<String>> OPERATORS =
      swaps(
          "+ -",
          "- +",
          "* +",
          "/ %",
          "% /",
          "^ | +",
          "<< >>",
          "+= -= =",
          "-= += =",
          "*= =",
          "/= %=",
          "^= |= += =",
          "|= ^= =",
          "&= |= =",
          "++ --",
          "-- ++");

  private static final Map<String, List<String>> MEMBERS =
      swaps(
          "Math.min Math.max",
          "Math.max Math.min",
          "Long.MAX_VALUE Integer.MAX_VALUE",
          "Long.MIN_VALUE Integer.MIN_VALUE 0",
          "Integer.MAX_VALUE 1000000",
          "Integer.MIN_VALUE 0");

  private final String source;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Map<String, Mutation> bySource = new LinkedHashMap<>();

  private Mutator(String source, CompilationUnitTree unit, SourcePositions positions) {
    this.source = source;
    this.unit = unit;
    this.positions = positions;
  }

  /** In the order of the source. Some will not compile. */
  static List<Mutation> mutations(String source) {
    ParsedSource parsed = ParsedSource.of(List.of(source)).get(0);
    Mutator mutator = new Mutator(source, parsed.unit(), parsed.positions());
    mutator.scan(parsed.unit().getTypeDecls(), null);
    return List.copyOf(mutator.bySource.values());
  }

  /** At most so many, always the same, with each kind taking its turn. */
  static List<Mutation> sample(List<Mutation> all, int most) {
    List<Mutation> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(0));
    Map<Kind, Integer> seen = new HashMap<>();
    Map<Mutation, Integer> turn = new HashMap<>();
    shuffled.forEach(each -> turn.put(each, seen.merge(each.kind(), 1, Integer::sum)));
    shuffled.sort(Comparator.comparing(each -> turn.getOrDefault(each, 0)));
    return all.stream()
        .filter(Set.copyOf(shuffled.stream().limit(most).toList())::contains)
        .toList();
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree == null
        || (tree instanceof MethodTree method && READER.matcher(method.getName()).matches())
        || (tree instanceof ClassTree type
            && !unit.getTypeDecls().get(0).equals(type)
            && READER.matcher(type.getSimpleName()).matches())) {
      return null;
    } else if (start(tree) >= 0 && end(tree) > start(tree)) {
      mutate(tree);
    }
    return super.scan(tree, null);
  }

  private void mutate(Tree tree) {
    if (tree instanceof BinaryTree binary) {
      mutateBinary(binary);
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      swap(
          Kind.OPERATOR,
          OPERATORS,
          end(assignment.getVariable()),
          start(assignment.getExpression()));
    } else if (tree instanceof UnaryTree unary) {
      swap(Kind.OPERATOR, OPERATORS, end(unary.getExpression()), end(unary));
      if (end(unary.getExpression()) == end(unary)) {
        replace(Kind.OPERATOR, tree, text(unary.getExpression()));
      }
    } else if (tree instanceof VariableTree variable) {
      narrow(variable);
    } else if (tree instanceof PrimitiveTypeTree && text(tree).equals("long")) {
      replace(Kind.OVERFLOW, tree, "int");
    } else if (tree instanceof LiteralTree literal) {
      mutateLiteral(literal);
    } else if (tree instanceof MemberSelectTree) {
      swap(Kind.VALUE, MEMBERS, start(tree), end(tree));
    } else if (tree instanceof IfTree branch) {
      replace(Kind.STATEMENT, branch.getCondition(), "(true)");
      replace(Kind.STATEMENT, branch.getCondition(), "(false)");
    } else if (tree instanceof BreakTree
        || tree instanceof ContinueTree
        || (tree instanceof ExpressionStatementTree && text(tree).endsWith(";"))) {
      replace(Kind.STATEMENT, tree, ";");
    } else if (tree instanceof MethodInvocationTree call) {
      narrow(call);
      if (text(call.getMethodSelect()).matches("(Math\\.)?(min|max)")) {
        call.getArguments().forEach(kept -> replace(Kind.COMPARISON, call, "(" + text(kept) + ")"));
      }
    }
  }

  private void mutateBinary(BinaryTree binary) {
    int from = end(binary.getLeftOperand());
    int to = start(binary.getRightOperand());
    if (!swap(Kind.COMPARISON, COMPARISONS, from, to)
        || binary.getKind() == Tree.Kind.CONDITIONAL_AND
        || binary.getKind() == Tree.Kind.CONDITIONAL_OR) {
      swap(Kind.OPERATOR, OPERATORS, from, to);
      replace(Kind.OPERATOR, binary, text(binary.getLeftOperand()));
      replace(Kind.OPERATOR, binary, text(binary.getRightOperand()));
    }
  }

  private void mutateLiteral(LiteralTree literal) {
    if (literal.getValue() instanceof Boolean value) {
      replace(Kind.VALUE, literal, Boolean.toString(!value));
    } else if (literal.getValue() instanceof Number number) {
      String suffix = number instanceof Long ? "L" : "";
      for (long other : new long[] {number.longValue() + 1, number.longValue() - 1}) {
        replace(Kind.VALUE, literal, other < 0 ? "(" + other + suffix + ")" : other + suffix);
      }
      if (number instanceof Long) {
        replace(Kind.OVERFLOW, literal, number.toString());
      }
    }
  }

  /** The type alone would seldom compile, so its starting value changes with it. */
  private void narrow(VariableTree variable) {
    Tree type = variable.getType();
    Tree value = variable.getInitializer();
    if (type == null || value == null || start(type) < 0 || end(type) < 0) {
      return;
    }
    String between = source.substring(end(type), start(value));
    if (text(type).equals("long") && !(value instanceof LiteralTree)) {
      replace(
          Kind.OVERFLOW, start(type), end(value), "int" + between + "(int) (" + text(value) + ")");
    } else if (text(type).startsWith("long[")) {
      String declaration = source.substring(start(type), end(value));
      replace(Kind.OVERFLOW, start(type), end(value), LONG.matcher(declaration).replaceAll("int"));
    }
  }

  /** A number of the input, read into a type that may be too small for it. */
  private void narrow(MethodInvocationTree call) {
    String method = text(call.getMethodSelect());
    if (READS_INT.matcher(method).matches()) {
      replace(Kind.OVERFLOW, call, "(short) " + text(call));
    } else if (READS_LONG.matcher(method).matches()) {
      replace(Kind.OVERFLOW, call, "(int) " + text(call));
      replace(Kind.OVERFLOW, call, "(long) (double) " + text(call));
    }
  }

  /** Whether the rules know the token that stands there. */
  private boolean swap(Kind kind, Map<String, List<String>> rules, int from, int to) {
    String spaced = from >= 0 && from < to ? source.substring(from, to) : "";
    List<String> others = rules.getOrDefault(spaced.strip(), List.of());
    others.forEach(other -> replace(kind, from, to, spaced.replace(spaced.strip(), other)));
    return !others.isEmpty();
  }

  private void replace(Kind kind, Tree tree, String with) {
    replace(kind, start(tree), end(tree), with);
  }

  private void replace(Kind kind, int from, int to, String with) {
    String changed = source.substring(0, from) + with + source.substring(to);
    int line = (int) unit.getLineMap().getLineNumber(from);
    String before = linesOf(source, from, to);
    String after = linesOf(changed, from, from + with.length());
    if (!changed.equals(source)) {
      bySource.putIfAbsent(changed, new Mutation(kind, new Change(line, before, after), changed));
    }
  }

  /** The lines that hold this part of a text, as one. */
  private static String linesOf(String text, int from, int to) {
    int end = text.indexOf('\n', to);
    return text.substring(text.lastIndexOf('\n', from - 1) + 1, end < 0 ? text.length() : end)
        .replaceAll("\\s+", " ")
        .strip();
  }

  private String text(Tree tree) {
    return start(tree) < 0 || end(tree) < start(tree)
        ? ""
        : source.substring(start(tree), end(tree));
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  /** Each rule is a token followed by the tokens that take its place. */
  private static Map<String, List<String>> swaps(String... rules) {
    return Stream.of(rules)
        .map(rule -> List.of(rule.split(" ", -1)))
        .collect(
            Collectors.toUnmodifiableMap(
                rule -> rule.get(0), rule -> rule.subList(1, rule.size())));
  }
}

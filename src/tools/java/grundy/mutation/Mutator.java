package grundy.mutation;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes every single change of an operator, constant, condition, statement or type in a source. */
final class Mutator extends TreeScanner<Void, Void> {
  /** What only reads bytes or calls {@code solve} says nothing about the cases. */
  private static final Set<String> PLUMBING = Set.of("main", "nextInt", "Numbers");

  private static final Map<String, List<String>> SWAPS =
      swaps(
          "< <= >",
          "<= < >",
          "> >= <",
          ">= > <",
          "== != <= >=",
          "!= == > <",
          "+ - *",
          "- +",
          "* + /",
          "/ * %",
          "% / &",
          "^ | & +",
          "<< >>",
          "&& ||",
          "|| &&",
          "+= -= =",
          "-= += =",
          "/= %= -=",
          "^= |= += =",
          "|= ^= &= =",
          "&= |= =",
          "++ --",
          "-- ++",
          "long int double",
          "int short byte float");
  private static final List<String> NARROWINGS = List.of("(byte)", "(short)", "(int) (float)");
  private static final List<String> LONG_NARROWINGS = List.of("(int)", "(long) (double)");

  private final String source;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Mutant> mutants = new ArrayList<>();

  private Mutator(String source, CompilationUnitTree unit, SourcePositions positions) {
    this.source = source;
    this.unit = unit;
    this.positions = positions;
  }

  static List<Mutant> mutants(Javac javac, String className, String source) throws IOException {
    JavacTask task = javac.task(className, source, new HashMap<>());
    CompilationUnitTree unit = task.parse().iterator().next();
    Mutator mutator = new Mutator(source, unit, Trees.instance(task).getSourcePositions());
    mutator.scan(unit, null);
    return mutator.mutants.stream().distinct().toList();
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null
        || (tree instanceof MethodTree method && PLUMBING.contains(method.getName().toString()))
        || (tree instanceof ClassTree type && PLUMBING.contains(type.getSimpleName().toString()))) {
      return null;
    }
    mutate(tree);
    return super.scan(tree, null);
  }

  private void mutate(Tree tree) {
    if (tree instanceof BinaryTree binary) {
      swap(end(binary.getLeftOperand()), start(binary.getRightOperand()));
      replace(tree, text(binary.getLeftOperand()));
      replace(tree, text(binary.getRightOperand()));
    } else if (tree instanceof CompoundAssignmentTree assignment) {
      swap(end(assignment.getVariable()), start(assignment.getExpression()));
    } else if (tree instanceof UnaryTree unary) {
      swap(end(unary.getExpression()), end(unary));
      replace(tree, text(unary.getExpression()));
    } else if (tree instanceof PrimitiveTypeTree) {
      swap(start(tree), end(tree));
    } else if (tree instanceof LiteralTree literal) {
      mutateLiteral(literal);
    } else if (tree instanceof IfTree branch) {
      replace(branch.getCondition(), "(true)");
      replace(branch.getCondition(), "(false)");
    } else if (tree instanceof BlockTree block) {
      block.getStatements().stream()
          .filter(ExpressionStatementTree.class::isInstance)
          .forEach(statement -> replace(statement, ";"));
    } else if (tree instanceof MethodInvocationTree call) {
      narrow(call);
    }
  }

  private void mutateLiteral(LiteralTree literal) {
    if (literal.getValue() instanceof Boolean value) {
      replace(literal, Boolean.toString(!value));
    } else if (literal.getValue() instanceof Number number) {
      String suffix = number instanceof Long ? "L" : "";
      replace(literal, "(" + (number.longValue() + 1) + suffix + ")");
      replace(literal, "(" + (number.longValue() - 1) + suffix + ")");
      if (number instanceof Long) {
        replace(literal, number.toString());
      }
    }
  }

  /** A number of the input, read into a type that may be too small for it. */
  private void narrow(MethodInvocationTree call) {
    List<String> casts =
        switch (text(call.getMethodSelect())) {
          case "nextInt", "in.next" -> NARROWINGS;
          case "Long.parseLong" -> LONG_NARROWINGS;
          default -> List.of();
        };
    casts.forEach(cast -> replace(call, cast + " " + text(call)));
  }

  private void swap(int from, int to) {
    if (from < to) {
      SWAPS
          .getOrDefault(source.substring(from, to).strip(), List.of())
          .forEach(other -> replace(from, to, " " + other + " "));
    }
  }

  private void replace(Tree tree, String with) {
    replace(start(tree), end(tree), with);
  }

  private void replace(int from, int to, String with) {
    String changed = source.substring(0, from) + with + source.substring(to);
    String line =
        changed.substring(changed.lastIndexOf('\n', from) + 1, changed.indexOf('\n', from));
    mutants.add(new Mutant(unit.getLineMap().getLineNumber(from) + ": " + line.strip(), changed));
  }

  private String text(Tree tree) {
    return source.substring(start(tree), end(tree));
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

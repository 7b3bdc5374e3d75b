package grundy.classroom.copies;

import com.sun.source.tree.*;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import grundy.engine.compile.javac.ParsedSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of one source, a method at a time, so that their order counts for nothing. Names of
 * variables and of the author's own methods and classes are all one token, as are all loops.
 */
final class TreeTokens extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** Everyone pastes such a reader from the same few places. */
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "(?i)(next|read)(int|long|double|byte|char|token|line|string)?(array)?|hasNext|fillBuffer");

  private static final Set<Tree.Kind> SILENT =
      EnumSet.of(
          Tree.Kind.BLOCK,
          Tree.Kind.PARENTHESIZED,
          Tree.Kind.EXPRESSION_STATEMENT,
          Tree.Kind.EMPTY_STATEMENT,
          Tree.Kind.LOGICAL_COMPLEMENT,
          Tree.Kind.MEMBER_SELECT,
          Tree.Kind.METHOD_INVOCATION,
          Tree.Kind.TYPE_CAST,
          Tree.Kind.VARIABLE);

  /** A hash of its text, and its line. */
  record Token(int hash, int line) {}

  private final ParsedSource source;
  private final Set<String> declared;
  private final List<List<Token>> streams = new ArrayList<>();
  private List<Token> stream = new ArrayList<>();

  private TreeTokens(ParsedSource source, Set<String> declared) {
    this.source = source;
    this.declared = declared;
    streams.add(stream);
  }

  /** {@code declared} are the names of the fields, methods and classes of the whole program. */
  static List<List<Token>> of(ParsedSource source, Set<String> declared) {
    TreeTokens tokens = new TreeTokens(source, declared);
    tokens.scan(source.unit().getTypeDecls(), null);
    return tokens.streams;
  }

  static void addDeclared(Iterable<? extends Tree> members, Set<String> names) {
    for (Tree member : members) {
      if (member instanceof ClassTree type) {
        names.add(type.getSimpleName().toString());
        addDeclared(type.getMembers(), names);
      } else if (member instanceof MethodTree method) {
        names.add(method.getName().toString());
      } else if (member instanceof VariableTree field) {
        names.add(field.getName().toString());
      }
    }
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree instanceof MethodTree method) {
      scanApart(method);
    } else if (tree instanceof ClassTree type) {
      scan(type.getMembers(), null);
    } else if (tree instanceof VariableTree variable) {
      // A declaration is the assignment that it holds, if any.
      if (variable.getInitializer() != null) {
        add("ASSIGNMENT", tree);
        add("name", tree);
        scan(variable.getInitializer(), null);
      }
    } else if (tree instanceof ForLoopTree loop) {
      scan(loop.getInitializer(), null);
      add("WHILE_LOOP", tree);
      scan(Arrays.asList(loop.getCondition(), loop.getStatement()), null);
      scan(loop.getUpdate(), null);
    } else if (tree != null) {
      scanExpression(tree);
    }
    return null;
  }

  private void scanApart(MethodTree method) {
    if (!READS_INPUT.matcher(method.getName()).matches()) {
      List<Token> outer = stream;
      stream = new ArrayList<>();
      streams.add(stream);
      scan(method.getBody(), null);
      stream = outer;
    }
  }

  /** The several ways to write a step or a comparison become one. */
  private void scanExpression(Tree tree) {
    Tree.Kind kind = tree.getKind();
    if (tree instanceof UnaryTree step && kind.name().endsWith("CREMENT")) {
      add(kind.name().endsWith("INCREMENT") ? "PLUS_ASSIGNMENT" : "MINUS_ASSIGNMENT", tree);
      scan(step.getExpression(), null);
      add("1", tree);
    } else if (tree instanceof AssignmentTree set
        && set.getExpression() instanceof BinaryTree sum
        && set.getVariable() instanceof IdentifierTree left
        && sum.getLeftOperand() instanceof IdentifierTree right
        && left.getName().equals(right.getName())) {
      add(sum.getKind() + "_ASSIGNMENT", tree);
      scan(List.of(left, sum.getRightOperand()), null);
    } else if (tree instanceof BinaryTree test && kind.name().contains("_THAN")) {
      add("order", tree);
      scan(List.of(test.getLeftOperand(), test.getRightOperand()), null);
    } else {
      if (!SILENT.contains(kind)) {
        add(textOf(tree), tree);
      } else if (tree instanceof MemberSelectTree member) {
        add(nameOf(member.getIdentifier().toString()), tree);
      }
      tree.accept(this, null);
    }
  }

  private String textOf(Tree tree) {
    if (tree instanceof IdentifierTree name) {
      // Of the JDK's names, only those of classes stand alone.
      String text = name.getName().toString();
      return Character.isUpperCase(text.charAt(0)) && !text.equals(text.toUpperCase(Locale.ROOT))
          ? nameOf(text)
          : "name";
    }
    return tree instanceof LiteralTree literal
        ? String.valueOf(literal.getValue())
        : tree.getKind() == Tree.Kind.NOT_EQUAL_TO ? "EQUAL_TO" : tree.getKind().name();
  }

  private String nameOf(String name) {
    return declared.contains(name) ? "name" : name;
  }

  private void add(String text, Tree at) {
    long start = source.positions().getStartPosition(source.unit(), at);
    stream.add(
        new Token(
            text.hashCode(), (int) source.unit().getLineMap().getLineNumber(Math.max(0, start))));
  }
}

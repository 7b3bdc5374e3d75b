package grundy.engine.compile.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The syntax tree of one draft. */
public record Unit(Draft draft, CompilationUnitTree tree, Trees trees) {
  public int start(Tree node) {
    return (int) trees.getSourcePositions().getStartPosition(tree, node);
  }

  public int end(Tree node) {
    return (int) trees.getSourcePositions().getEndPosition(tree, node);
  }

  /** Empty for the unnamed package. */
  public String packageName() {
    return tree.getPackageName() == null ? "" : tree.getPackageName().toString();
  }

  /** Where the package line and the imports end. */
  public int headerEnd() {
    if (!tree.getImports().isEmpty()) {
      return Math.max(0, end(tree.getImports().get(tree.getImports().size() - 1)));
    }
    return tree.getPackage() == null ? 0 : Math.max(0, end(tree.getPackage()));
  }

  public List<ClassTree> topLevelClasses() {
    List<ClassTree> classes = new ArrayList<>();
    for (Tree declaration : tree.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        classes.add(type);
      }
    }
    return classes;
  }

  public List<String> typeNames() {
    return topLevelClasses().stream().map(Unit::nameOf).toList();
  }

  /** That of a class, method or field; empty for anything else. */
  public static String nameOf(Tree member) {
    if (member instanceof ClassTree type) {
      return type.getSimpleName().toString();
    } else if (member instanceof MethodTree method) {
      return method.getName().toString();
    }
    return member instanceof VariableTree field ? field.getName().toString() : "";
  }

  public TreePath pathOf(ClassTree topLevel) {
    return new TreePath(new TreePath(tree), topLevel);
  }

  /** The whole lines that hold a tree, without their common indentation. */
  public String linesOf(Tree node) {
    String text = draft.text();
    return text.substring(text.lastIndexOf('\n', start(node)) + 1, end(node)).stripIndent();
  }

  /** An error of Grundy's own finding, on a name that cannot be used. */
  public CompileError error(Tree name, String message) {
    return new CompileError(draft, "compiler.err.cant.resolve", start(name), end(name), message);
  }

  /** Wherever one of these names is used, alone or after a dot. */
  public List<TreePath> usesOf(Set<String> names) {
    List<TreePath> uses = new ArrayList<>();
    new TreePathScanner<Boolean, Boolean>() {
      @Override
      public Boolean visitIdentifier(IdentifierTree node, Boolean unused) {
        return names.contains(node.getName().toString()) && uses.add(getCurrentPath());
      }

      @Override
      public Boolean visitMemberSelect(MemberSelectTree node, Boolean unused) {
        super.visitMemberSelect(node, unused);
        return names.contains(node.getIdentifier().toString()) && uses.add(getCurrentPath());
      }
    }.scan(tree, true);
    return uses;
  }

  /** A file of methods with no class around them, which JDK 25 parses as a class with no text. */
  public boolean isCompact() {
    List<ClassTree> classes = topLevelClasses();
    return classes.size() == 1 && end(classes.get(0)) < 0;
  }

  /** JDK 25 refuses such a file, even if a class in it has a main. */
  public boolean isCompactWithoutMain() {
    return isCompact()
        && topLevelClasses().get(0).getMembers().stream()
            .noneMatch(
                member ->
                    member instanceof MethodTree method && method.getName().contentEquals("main"));
  }

  /** The top-level classes and all their members, at any depth, in the order written. */
  public List<TreePath> declarations() {
    List<TreePath> all = new ArrayList<>();
    topLevelClasses().forEach(type -> collect(pathOf(type), all));
    return all;
  }

  private static void collect(TreePath path, List<TreePath> all) {
    all.add(path);
    if (path.getLeaf() instanceof ClassTree type) {
      type.getMembers().forEach(member -> collect(new TreePath(path, member), all));
    }
  }

  public List<String> declaredNames() {
    return declarations().stream().map(path -> nameOf(path.getLeaf())).toList();
  }

  /** The methods and constructors among the {@link #declarations}. */
  public List<TreePath> methods() {
    return declarations().stream().filter(path -> path.getLeaf() instanceof MethodTree).toList();
  }

  /** Looks at the classes written at the top level, which a compact file holds as members. */
  public boolean declaresClass(String name) {
    for (Tree declaration :
        isCompact() ? topLevelClasses().get(0).getMembers() : tree.getTypeDecls()) {
      if (declaration instanceof ClassTree type && type.getSimpleName().contentEquals(name)) {
        return true;
      }
    }
    return false;
  }

  /** The simple names that the code uses, its imports aside. */
  public Set<String> identifiers() {
    Set<String> names = new HashSet<>();
    tree.getTypeDecls().forEach(declaration -> names.addAll(identifiersIn(declaration)));
    return names;
  }

  public static Set<String> identifiersIn(Tree node) {
    Set<String> names = new HashSet<>();
    new TreeScanner<Boolean, Boolean>() {
      @Override
      public Boolean visitIdentifier(IdentifierTree identifier, Boolean unused) {
        return names.add(identifier.getName().toString());
      }
    }.scan(node, true);
    return names;
  }

  public boolean declaresMethodWithoutParameters(String name) {
    return methods().stream()
        .map(path -> (MethodTree) path.getLeaf())
        .anyMatch(
            method -> method.getName().contentEquals(name) && method.getParameters().isEmpty());
  }

  public boolean declaresMethod(String name) {
    for (TreePath method : methods()) {
      if (((MethodTree) method.getLeaf()).getName().contentEquals(name)) {
        return true;
      }
    }
    return false;
  }
}

package grundy.engine.compile.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The syntax tree of one draft. */
record Unit(Draft draft, CompilationUnitTree tree, Trees trees) {
  int start(Tree node) {
    return (int) trees.getSourcePositions().getStartPosition(tree, node);
  }

  int end(Tree node) {
    return (int) trees.getSourcePositions().getEndPosition(tree, node);
  }

  /** Empty for the unnamed package. */
  String packageName() {
    return tree.getPackageName() == null ? "" : tree.getPackageName().toString();
  }

  /** Where the package line and the imports end. */
  int headerEnd() {
    if (!tree.getImports().isEmpty()) {
      return Math.max(0, end(tree.getImports().get(tree.getImports().size() - 1)));
    }
    return tree.getPackage() == null ? 0 : Math.max(0, end(tree.getPackage()));
  }

  List<ClassTree> topLevelClasses() {
    List<ClassTree> classes = new ArrayList<>();
    for (Tree declaration : tree.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        classes.add(type);
      }
    }
    return classes;
  }

  /** A file of methods with no class around them, which JDK 25 parses as a class with no text. */
  boolean isCompact() {
    List<ClassTree> classes = topLevelClasses();
    return classes.size() == 1 && end(classes.get(0)) < 0;
  }

  /** JDK 25 refuses such a file, even if a class in it has a main. */
  boolean isCompactWithoutMain() {
    return isCompact()
        && topLevelClasses().get(0).getMembers().stream()
            .noneMatch(
                member ->
                    member instanceof MethodTree method && method.getName().contentEquals("main"));
  }

  /** The methods and constructors of all top-level and member classes, in the order written. */
  List<TreePath> methods() {
    List<TreePath> methods = new ArrayList<>();
    for (ClassTree type : topLevelClasses()) {
      collect(new TreePath(new TreePath(tree), type), type, methods);
    }
    return methods;
  }

  private static void collect(TreePath path, ClassTree type, List<TreePath> methods) {
    for (Tree member : type.getMembers()) {
      if (member instanceof MethodTree) {
        methods.add(new TreePath(path, member));
      } else if (member instanceof ClassTree nested) {
        collect(new TreePath(path, nested), nested, methods);
      }
    }
  }

  /** Looks at the classes written at the top level, which a compact file holds as members. */
  boolean declaresClass(String name) {
    for (Tree declaration :
        isCompact() ? topLevelClasses().get(0).getMembers() : tree.getTypeDecls()) {
      if (declaration instanceof ClassTree type && type.getSimpleName().contentEquals(name)) {
        return true;
      }
    }
    return false;
  }

  /** The simple names that the code uses, its imports aside. */
  Set<String> identifiers() {
    Set<String> names = new HashSet<>();
    tree.getTypeDecls().forEach(declaration -> names.addAll(identifiersIn(declaration)));
    return names;
  }

  static Set<String> identifiersIn(Tree node) {
    Set<String> names = new HashSet<>();
    new TreeScanner<Boolean, Boolean>() {
      @Override
      public Boolean visitIdentifier(IdentifierTree identifier, Boolean unused) {
        return names.add(identifier.getName().toString());
      }
    }.scan(node, true);
    return names;
  }

  boolean declaresMethodWithoutParameters(String name) {
    return methods().stream()
        .map(path -> (MethodTree) path.getLeaf())
        .anyMatch(
            method -> method.getName().contentEquals(name) && method.getParameters().isEmpty());
  }

  boolean declaresMethod(String name) {
    for (TreePath method : methods()) {
      if (((MethodTree) method.getLeaf()).getName().contentEquals(name)) {
        return true;
      }
    }
    return false;
  }
}

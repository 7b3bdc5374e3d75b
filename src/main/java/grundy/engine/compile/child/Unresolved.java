package grundy.engine.compile.child;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A name that the compiler could not resolve.
 *
 * @param name as written, such as {@code Helper} or {@code games.Helper}
 */
record Unresolved(Unit unit, CompileError error, String name) {
  static List<Unresolved> in(JavacRun attempt) {
    List<Unresolved> names = new ArrayList<>();
    List<CompileError> errors = attempt.errors();
    for (Unit unit : attempt.units()) {
      Map<Integer, CompileError> errorByEnd = new HashMap<>();
      for (CompileError error : errors) {
        if (error.draft().equals(unit.draft()) && error.isUnresolvedName()) {
          errorByEnd.putIfAbsent(error.end(), error);
        }
      }
      new TreeScanner<Boolean, Boolean>() {
        @Override
        public Boolean visitIdentifier(IdentifierTree node, Boolean unused) {
          return note(node);
        }

        @Override
        public Boolean visitMemberSelect(MemberSelectTree node, Boolean unused) {
          scan(node.getExpression(), unused);
          return note(node);
        }

        private boolean note(ExpressionTree node) {
          CompileError error = isName(node) ? errorByEnd.remove(unit.end(node)) : null;
          return error != null && names.add(new Unresolved(unit, error, node.toString()));
        }
      }.scan(unit.tree(), true);
    }
    return names;
  }

  private static boolean isName(ExpressionTree node) {
    return node instanceof IdentifierTree
        || (node instanceof MemberSelectTree select && isName(select.getExpression()));
  }

  /**
   * The simple name that an import could supply: the compiler takes an unknown {@code Map} in
   * {@code Map.Entry} for a package. Empty when the name's first part is not what is missing.
   */
  String missingSimpleName() {
    int dot = name.indexOf('.');
    if (dot < 0) {
      return name;
    }
    return error.code().equals("compiler.err.doesnt.exist") ? name.substring(0, dot) : "";
  }
}

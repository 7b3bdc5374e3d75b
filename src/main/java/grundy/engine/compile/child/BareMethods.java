package grundy.engine.compile.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.Javac;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Puts a class around methods that were kept without one. */
final class BareMethods {
  private BareMethods() {}

  /** Returns false, and changes nothing, unless the file is such methods. */
  static boolean wrap(Javac javac, Unit unit, DraftSet draftSet) {
    if (unit.draft().isWrapped()) {
      return false;
    }
    String name = unit.declaresClass("Result") ? "GrundyResult" : "Result";
    List<CompileError> errors = javac.parse(List.of(unit.draft())).errors();
    int headerEnd = unit.headerEnd();
    // JDK 25 drops the package line of such a file from its tree, and reports it as an error.
    for (CompileError error : errors) {
      if (error.isPackageOfCompactFile()) {
        headerEnd = Math.max(headerEnd, error.end());
      }
    }
    JavacRun trial = trial(javac, unit, headerEnd, name, "\n}");
    List<? extends Tree> members = members(trial);
    if (members.stream().noneMatch(MethodTree.class::isInstance)) {
      return false;
    }
    if (!trial.isParsed()) {
      // Methods after a class that closes too early are a syntax error, and not bare methods.
      if (members.get(0) instanceof ClassTree || !failsLater(trial, errors, unit)) {
        return false;
      }
      // A copy from HackerRank's editor often takes the class's closing brace along.
      JavacRun unclosed = trial(javac, unit, headerEnd, name, "");
      trial = unclosed.isParsed() ? unclosed : trial;
    }
    Unit wrapped = trial.units().get(0);
    makeClassesStatic(wrapped, members(trial));
    draftSet.replace(unit.draft(), wrapped.draft());
    draftSet.note(
        unit.draft().name() + " has methods outside any class, so a class was put around them.");
    return true;
  }

  private static JavacRun trial(
      Javac javac, Unit unit, int headerEnd, String name, String closing) {
    Draft draft = unit.draft().copy();
    draft.wrap(headerEnd, " class " + name + " { ", closing);
    return javac.parse(List.of(draft));
  }

  private static List<? extends Tree> members(JavacRun trial) {
    List<ClassTree> classes = trial.units().get(0).topLevelClasses();
    return classes.isEmpty() ? List.of() : classes.get(0).getMembers();
  }

  /** Whether the class cures the first error, so that the trial's own errors are the real ones. */
  private static boolean failsLater(JavacRun trial, List<CompileError> errors, Unit unit) {
    if (errors.isEmpty()) {
      return false;
    }
    SourceMessage before = errors.get(0).located();
    SourceMessage after = trial.errors().get(0).located();
    return after.line() > before.line()
        || (after.line() == before.line() && after.column() > before.column())
        || (unit.isCompact() && after.line() == before.line() && after.column() == before.column());
  }

  /** A class that stood beside static methods must stay usable from them. */
  private static void makeClassesStatic(Unit unit, List<? extends Tree> members) {
    boolean anyStatic = false;
    List<Integer> starts = new ArrayList<>();
    for (Tree member : members) {
      if (member instanceof MethodTree method) {
        anyStatic |= method.getModifiers().getFlags().contains(Modifier.STATIC);
      } else if (member instanceof ClassTree type
          && type.getKind() == Tree.Kind.CLASS
          && !type.getModifiers().getFlags().contains(Modifier.STATIC)) {
        starts.add(0, unit.start(type));
      }
    }
    if (anyStatic) {
      starts.forEach(start -> unit.draft().insert(start, "static "));
    }
  }
}

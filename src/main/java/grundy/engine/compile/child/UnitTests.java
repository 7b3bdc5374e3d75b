package grundy.engine.compile.child;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Leaves out JUnit's and TestNG's tests, which are no part of a solution and cannot compile. */
final class UnitTests {
  private static final List<String> ANNOTATIONS = List.of("Test", "Before", "After");

  private final DraftSet draftSet;
  private final @Nullable String solutionMethod;

  UnitTests(DraftSet draftSet, @Nullable String solutionMethod) {
    this.draftSet = draftSet;
    this.solutionMethod = solutionMethod;
  }

  /** Returns whether there were any. */
  boolean leaveOut(JavacRun attempt) {
    List<Unit> files = attempt.units().stream().filter(this::isOnlyTests).toList();
    if (!files.isEmpty() && files.size() < attempt.units().size()) {
      for (Unit file : files) {
        draftSet.leaveOut(file.draft());
        draftSet.note(file.draft().name() + " is a unit test, and was left out.");
      }
      return true;
    }
    boolean any = false;
    for (Unit unit : attempt.units()) {
      any |= importsTestLibrary(unit) && leaveOutMethods(unit);
    }
    return any;
  }

  private boolean isOnlyTests(Unit unit) {
    return isTestFile(unit)
        && !unit.draft().isNeighbour()
        && !unit.declaresMethod("main")
        && !holdsSolution(unit);
  }

  static boolean isTestFile(Unit unit) {
    return importsTestLibrary(unit)
        && unit.identifiers().stream()
            .anyMatch(name -> name.endsWith("Test") || name.equals("TestCase"));
  }

  private boolean holdsSolution(Unit unit) {
    return solutionMethod != null && unit.declaresMethod(solutionMethod);
  }

  private static boolean importsTestLibrary(Unit unit) {
    return unit.tree().getImports().stream()
        .map(Imports::nameOf)
        .anyMatch(name -> name.contains("junit.") || name.startsWith("org.testng."));
  }

  private boolean leaveOutMethods(Unit unit) {
    List<MethodTree> methods =
        unit.methods().stream().map(TreePath::getLeaf).map(MethodTree.class::cast).toList();
    List<MethodTree> tests = new ArrayList<>(methods.stream().filter(this::isTest).toList());
    List<String> testNames = namesOf(tests);
    for (MethodTree method : methods) {
      if (method.getName().contentEquals("main")
          && holdsSolution(unit)
          && (asserts(method) || Unit.identifiersIn(method).removeAll(testNames))) {
        tests.add(method);
      }
    }
    if (tests.isEmpty()) {
      return false;
    }
    tests.forEach(test -> unit.draft().blank(unit.start(test), unit.end(test)));
    draftSet.note(
        "The unit tests in "
            + unit.draft().name()
            + " were left out: "
            + NameList.of(namesOf(tests))
            + ".");
    return true;
  }

  private boolean isTest(MethodTree method) {
    String name = method.getName().toString();
    Set<String> modifiers = Unit.identifiersIn(method.getModifiers());
    boolean annotated =
        modifiers.stream().anyMatch(word -> ANNOTATIONS.stream().anyMatch(word::contains));
    return !name.equals(solutionMethod)
        && (annotated || (name.startsWith("test") && asserts(method)));
  }

  private static boolean asserts(MethodTree method) {
    return Unit.identifiersIn(method).stream()
        .anyMatch(
            name -> name.startsWith("assert") || Set.of("Assert", "Assertions").contains(name));
  }

  private static List<String> namesOf(List<MethodTree> methods) {
    return methods.stream().map(method -> method.getName().toString()).toList();
  }
}

package grundy.engine.compile.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Settles whose class each name means before a submission meets the tests. The teacher's classes
 * and JUnit's cannot be replaced, and the JDK's cannot stand in for one that was not handed in.
 */
final class TestScope {
  private static final Pattern FRAMEWORK =
      Pattern.compile("(junit|org\\.(junit|hamcrest|opentest4j|assertj|mockito))(\\..*)?");
  private static final Pattern TESTED = Pattern.compile("(\\w+?)Tests?|Test(\\w+)");

  private final DraftSet own;
  private final TestRepairs repairs;
  private final List<String> solutionTypes;
  private final boolean mayMove;
  private boolean moved;

  TestScope(DraftSet own, TestRepairs repairs, List<String> solutionTypes, boolean mayMove) {
    this.mayMove = mayMove;
    this.own = own;
    this.repairs = repairs;
    this.solutionTypes = solutionTypes;
  }

  /** Whether any text was changed. */
  boolean arrange(List<Unit> submitted, List<Unit> teachers, Elements known) {
    Map<String, String> taken = new HashMap<>();
    teachers.forEach(unit -> unit.typeNames().forEach(type -> taken.put(type, unit.packageName())));
    Map<Unit, String> replaced = new LinkedHashMap<>();
    List<Unit> kept = new ArrayList<>();
    boolean changed = false;
    for (Unit unit : submitted) {
      List<ClassTree> copies = new ArrayList<>(unit.topLevelClasses());
      copies.removeIf(type -> !taken.containsKey(type.getSimpleName().toString()));
      String name = unit.draft().name();
      if (isFramework(unit.packageName())) {
        leaveOut(unit, name + " is a copy of a test library's class, and was left out.");
      } else if (!copies.isEmpty() && copies.size() == unit.topLevelClasses().size()) {
        leaveOut(unit, name + " was left out: the problem has its own.");
        replaced.put(unit, taken.getOrDefault(unit.typeNames().get(0), ""));
      } else if (UnitTests.isTestFile(unit)
          && Collections.disjoint(unit.typeNames(), used(teachers))) {
        leaveOut(unit, name + " is a unit test, and was left out.");
      } else {
        kept.add(unit);
        for (ClassTree copy : copies) {
          unit.draft().blank(unit.start(copy), unit.end(copy));
          own.note(
              copy.getSimpleName() + " in " + name + " was left out: the problem has its own.");
          changed = true;
        }
      }
    }
    List<String> declared = kept.stream().flatMap(unit -> unit.typeNames().stream()).toList();
    for (Unit test : teachers) {
      changed |= pinFramework(test, declared, known);
      expectedBy(test, declared).stream()
          .filter(type -> !declared.contains(type) && !taken.containsKey(type))
          .forEach(type -> repairs.loseType(type, null));
    }
    TestedNames names = new TestedNames(teachers, known);
    PackageMoves moves = new PackageMoves(kept, replaced, names, tested(declared, names));
    if (mayMove) {
      moved = moves.apply(own);
    } else {
      declared.stream().filter(moves::isMisplaced).forEach(type -> repairs.loseType(type, null));
    }
    return moved || changed || kept.size() < submitted.size();
  }

  boolean hasMoved() {
    return moved;
  }

  /**
   * Without a solution, a Queue may be the JDK's. It is the student's if a test is named after it,
   * or if the tests name nothing else of theirs.
   */
  private Set<String> tested(List<String> declared, TestedNames names) {
    Set<String> tested = new HashSet<>(declared);
    tested.removeIf(type -> !names.isNamed(type));
    if (!solutionTypes.isEmpty()) {
      tested.retainAll(solutionTypes);
    } else if (!tested.stream().allMatch(names::mayBeInLibrary)) {
      List<String> subjects =
          names.teachers().stream().flatMap(test -> subjectOf(test).stream()).toList();
      tested.removeIf(type -> names.mayBeInLibrary(type) && !subjects.contains(type));
    }
    return tested;
  }

  private static Optional<String> subjectOf(Unit test) {
    Matcher name = TESTED.matcher(test.draft().stem());
    return name.matches()
        ? Optional.of(Objects.requireNonNullElse(name.group(1), name.group(2)))
        : Optional.empty();
  }

  private static Set<String> used(List<Unit> units) {
    Set<String> names = new HashSet<>();
    units.forEach(unit -> names.addAll(unit.identifiers()));
    return names;
  }

  private void leaveOut(Unit unit, String note) {
    own.leaveOut(unit.draft());
    own.note(note);
  }

  /** Without a solution, LinkedListTest must be about a LinkedList if it uses no other class. */
  private List<String> expectedBy(Unit test, List<String> declared) {
    List<String> types = new ArrayList<>(solutionTypes);
    if (Collections.disjoint(test.identifiers(), declared)) {
      subjectOf(test).ifPresent(types::add);
    }
    return types;
  }

  /** A class of the tests' package, such as a student's Test, would hide one imported with *. */
  private static boolean pinFramework(Unit test, List<String> declared, Elements known) {
    boolean any = false;
    for (ImportTree line : test.tree().getImports()) {
      String from = Imports.packageOf(line);
      if (Imports.nameOf(line).equals(from + ".*") && isFramework(from)) {
        for (String type : declared) {
          if (test.identifiers().contains(type)
              && known.getTypeElement(from + "." + type) != null) {
            test.draft().insert(test.headerEnd(), "import " + from + "." + type + ";");
            any = true;
          }
        }
      }
    }
    return any;
  }

  static boolean isFramework(String packageName) {
    return FRAMEWORK.matcher(packageName).matches();
  }

  /** A test's helper may be a whole solution, so a submission cannot see it. */
  List<CompileError> usesOfTests(List<Unit> submitted, List<Unit> teachers, List<String> provided) {
    List<CompileError> errors = new ArrayList<>();
    List<Unit> tests = new ArrayList<>(teachers);
    tests.removeIf(unit -> provided.contains(unit.draft().name()));
    Set<String> names = new HashSet<>();
    tests.forEach(unit -> names.addAll(unit.typeNames()));
    for (Unit unit : submitted) {
      for (TreePath use : unit.usesOf(names)) {
        Element type = unit.trees().getElement(use);
        TreePath declared = type instanceof TypeElement ? unit.trees().getPath(type) : null;
        if (declared != null
            && tests.stream().anyMatch(test -> test.tree().equals(declared.getCompilationUnit()))) {
          errors.add(unit.error(use.getLeaf(), use.getLeaf() + " is a class of the tests"));
        }
      }
    }
    return errors;
  }
}

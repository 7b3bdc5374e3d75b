package grundy.submission.worker;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreeScanner;
import grundy.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Supplies the imports that a method alone lacks, and drops those that nothing needs. */
final class Imports {
  private static final int LONGEST_LIST = 300;

  private final Workspace workspace;
  private final Set<String> supplied = new TreeSet<>();
  private final Set<String> dropped = new LinkedHashSet<>();

  Imports(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The JDK's imports that would resolve these names, by file. */
  static Map<Unit, Set<String>> missing(List<Unresolved> names) {
    Map<Unit, Set<String>> missing = new LinkedHashMap<>();
    for (Unresolved unresolved : names) {
      String simple = unresolved.missingSimpleName();
      Optional<String> line = JdkNames.importFor(simple);
      if (line.isPresent()
          && unresolved.unit().tree().getImports().stream()
              .noneMatch(other -> nameOf(other).endsWith("." + simple))) {
        missing.computeIfAbsent(unresolved.unit(), unused -> new TreeSet<>()).add(line.get());
      }
    }
    return missing;
  }

  boolean supply(List<Unresolved> names) {
    Map<Unit, Set<String>> missing = missing(names);
    for (Map.Entry<Unit, Set<String>> file : missing.entrySet()) {
      file.getKey().draft().insert(file.getKey().headerEnd(), lines(file.getValue()));
      supplied.addAll(file.getValue());
      workspace.note("supplied", "Missing imports were supplied: " + list(supplied) + ".");
    }
    return !missing.isEmpty();
  }

  static String lines(Set<String> imports) {
    return "import " + String.join("; import ", imports) + ";";
  }

  /** A wildcard always goes: if it was needed, the names that it stood for fail next. */
  boolean dropUnused(Attempt attempt) {
    boolean any = false;
    for (Unit unit : attempt.units()) {
      List<ImportTree> absent = absent(unit, attempt.errors());
      Set<String> used = absent.isEmpty() ? Set.of() : identifiers(unit);
      for (ImportTree line : absent) {
        String name = nameOf(line);
        if (!used.contains(name.substring(name.lastIndexOf('.') + 1))) {
          unit.draft().blank(unit.start(line), unit.end(line));
          dropped.add(name);
          workspace.note(
              "dropped",
              "Imports of libraries that are not there were ignored: " + list(dropped) + ".");
          any = true;
        }
      }
    }
    return any;
  }

  /** A project's folder often holds unit tests, which are no part of the solution. */
  boolean leaveOutTests(Attempt attempt) {
    List<Unit> tests = new ArrayList<>();
    for (Unit unit : attempt.units()) {
      if (!unit.declaresMethod("main") && usesTestLibrary(unit)) {
        tests.add(unit);
      }
    }
    if (tests.isEmpty() || tests.size() == attempt.units().size()) {
      return false;
    }
    for (Unit test : tests) {
      workspace.leaveOut(test.draft());
      workspace.note(test.draft().name() + " is a unit test, and was left out.");
    }
    return true;
  }

  private static boolean usesTestLibrary(Unit unit) {
    boolean imported =
        unit.tree().getImports().stream()
            .map(Imports::nameOf)
            .anyMatch(name -> name.contains("junit.") || name.startsWith("org.testng."));
    return imported
        && !unit.draft().isNeighbour()
        && identifiers(unit).stream()
            .anyMatch(name -> name.endsWith("Test") || name.equals("TestCase"));
  }

  List<String> droppedWildcards() {
    return dropped.stream().filter(name -> name.endsWith(".*")).toList();
  }

  /** The imports that name something which the JDK lacks or hides. */
  static List<ImportTree> absent(Unit unit, List<CompileError> errors) {
    List<ImportTree> absent = new ArrayList<>();
    for (ImportTree line : unit.tree().getImports()) {
      if (errors.stream()
          .anyMatch(
              error ->
                  error.draft().equals(unit.draft())
                      && (error.isUnresolvedName() || error.isHiddenName())
                      && error.position() >= unit.start(line)
                      && error.position() < unit.end(line))) {
        absent.add(line);
      }
    }
    return absent;
  }

  static String nameOf(ImportTree line) {
    return line.getQualifiedIdentifier().toString();
  }

  private static Set<String> identifiers(Unit unit) {
    Set<String> names = new HashSet<>();
    new TreeScanner<Boolean, Boolean>() {
      @Override
      public Boolean visitIdentifier(IdentifierTree node, Boolean unused) {
        return names.add(node.getName().toString());
      }
    }.scan(unit.tree().getTypeDecls(), true);
    return names;
  }

  private static String list(Set<String> names) {
    return Words.abridge(String.join(", ", names), LONGEST_LIST);
  }
}

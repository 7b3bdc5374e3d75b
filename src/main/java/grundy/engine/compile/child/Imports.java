package grundy.engine.compile.child;

import com.sun.source.tree.ImportTree;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Supplies the imports that a method alone lacks, and drops those that nothing needs. */
final class Imports {
  private final DraftSet draftSet;
  private final Set<String> supplied = new TreeSet<>();
  private final Set<String> dropped = new LinkedHashSet<>();

  Imports(DraftSet draftSet) {
    this.draftSet = draftSet;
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
      draftSet.note("supplied", "Missing imports were supplied: " + NameList.of(supplied) + ".");
    }
    return !missing.isEmpty();
  }

  static String lines(Set<String> imports) {
    return "import " + String.join("; import ", imports) + ";";
  }

  /** A wildcard always goes: if it was needed, the names that it stood for fail next. */
  boolean dropUnused(JavacRun attempt, List<Unit> units) {
    boolean any = false;
    for (Unit unit : units) {
      List<ImportTree> absent = absent(unit, attempt.errors());
      Set<String> used = absent.isEmpty() ? Set.of() : unit.identifiers();
      for (ImportTree line : absent) {
        if (!used.contains(lastPartOf(line))) {
          unit.draft().blank(unit.start(line), unit.end(line));
          dropped.add(nameOf(line));
          draftSet.note(
              "dropped",
              "Imports of libraries that are not there were ignored: "
                  + NameList.of(dropped)
                  + ".");
          any = true;
        }
      }
    }
    return any;
  }

  /** The name is that of an import which the code below it never uses. */
  static boolean isUnusedImport(Unresolved unresolved) {
    Unit unit = unresolved.unit();
    return absent(unit, List.of(unresolved.error())).stream()
        .map(Imports::lastPartOf)
        .anyMatch(name -> !name.equals("*") && !unit.identifiers().contains(name));
  }

  private static String lastPartOf(ImportTree line) {
    String name = nameOf(line);
    return name.substring(name.lastIndexOf('.') + 1);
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

  /** By the convention that only a class's name starts with a capital. */
  static String packageOf(ImportTree line) {
    return nameOf(line).replaceFirst("\\.(\\p{Lu}.*|[^.]*)$", "");
  }

  static String nameOf(ImportTree line) {
    return line.getQualifiedIdentifier().toString();
  }
}

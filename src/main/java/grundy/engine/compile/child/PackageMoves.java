package grundy.engine.compile.child;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Moves a submission's files to the packages in which the tests look for their classes, since an
 * IDE puts a class in a package of its own choosing, or in none. Left where it was, a class such as
 * LinkedList would have the JDK's tested in its place.
 */
final class PackageMoves {
  private final List<Unit> submitted;
  private final TestedNames names;
  private final Set<String> tested;
  private final Map<Unit, String> targets = new LinkedHashMap<>();

  /** The files that were left out for one of the teacher's, with the package of that. */
  private final Map<Unit, String> replaced;

  /** {@code tested} are the submission's classes that the tests mean by their names. */
  PackageMoves(
      List<Unit> submitted, Map<Unit, String> replaced, TestedNames names, Set<String> tested) {
    this.replaced = replaced;
    this.submitted = submitted;
    this.names = names;
    this.tested = tested;
  }

  /** Whether no test finds a class that it means. */
  boolean isMisplaced(String type) {
    return tested.contains(type) && submitted.stream().noneMatch(unit -> names.finds(unit, type));
  }

  /** Whether any text was changed. */
  boolean apply(DraftSet notes) {
    for (Unit unit : submitted) {
      unit.typeNames().stream()
          .filter(type -> isMisplaced(type) && !isFound(unit))
          .findFirst()
          .ifPresent(type -> move(unit, names.placeFor(type, submitted)));
    }
    new LinkedHashMap<>(targets)
        .forEach((unit, target) -> bringHelpers(unit.packageName(), target));
    if (everyFile().stream().noneMatch(this::isMoved)) {
      return false;
    }
    submitted.forEach(this::edit);
    Map<String, List<String>> namesByTarget = new TreeMap<>();
    targets.forEach(
        (unit, target) ->
            namesByTarget
                .computeIfAbsent(target, key -> new ArrayList<>())
                .add(unit.draft().name()));
    namesByTarget.forEach(
        (target, files) ->
            notes.note(
                "%s %s moved to %s, where the tests look."
                    .formatted(
                        NameList.of(files),
                        files.size() == 1 ? "was" : "were",
                        target.isEmpty() ? "the unnamed package" : "the package " + target)));
    return true;
  }

  private boolean isFound(Unit unit) {
    return unit.typeNames().stream()
        .anyMatch(type -> tested.contains(type) && names.finds(unit, type));
  }

  /** The rest of a package goes with the first file that left it, unless the tests look there. */
  private void bringHelpers(String from, String target) {
    List<Unit> units = submitted.stream().filter(unit -> unit.packageName().equals(from)).toList();
    if (units.stream().noneMatch(this::isFound)) {
      units.stream().filter(unit -> !targets.containsKey(unit)).forEach(unit -> move(unit, target));
    }
  }

  private void move(Unit unit, String target) {
    if (submitted.stream()
        .filter(other -> packageOf(other).equals(target))
        .allMatch(other -> Collections.disjoint(other.typeNames(), unit.typeNames()))) {
      targets.put(unit, target);
    }
  }

  private String packageOf(Unit unit) {
    return targets.getOrDefault(unit, replaced.getOrDefault(unit, unit.packageName()));
  }

  private boolean isMoved(Unit unit) {
    return !packageOf(unit).equals(unit.packageName());
  }

  private List<Unit> everyFile() {
    return Stream.concat(submitted.stream(), replaced.keySet().stream()).toList();
  }

  private void edit(Unit unit) {
    // From the last to the first, since an insertion moves what follows.
    Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    if (isMoved(unit)) {
      Optional.ofNullable(unit.tree().getPackage()).ifPresent(line -> blank(unit, line));
      insertions.put(0, packageOf(unit).isEmpty() ? "" : "package " + packageOf(unit) + ";");
    }
    for (Unit other : everyFile()) {
      if (isMoved(other)) {
        requalify(unit, other, insertions);
      }
      for (String type : lostFromSight(unit, other)) {
        insertions.merge(
            unit.headerEnd(), "import " + packageOf(other) + "." + type + ";", String::concat);
      }
    }
    for (ImportTree line : unit.tree().getImports()) {
      if (isEmptied(Imports.nameOf(line))) {
        blank(unit, line);
      }
    }
    insertions.forEach(unit.draft()::insert);
  }

  /** Mends each place where a file names a moved class with its package. */
  private void requalify(Unit unit, Unit moved, Map<Integer, String> insertions) {
    String target = packageOf(moved);
    for (TreePath use : unit.usesOf(Set.copyOf(moved.typeNames()))) {
      if (use.getLeaf() instanceof MemberSelectTree name
          && name.getExpression().toString().equals(moved.packageName())) {
        if (target.isEmpty() && use.getParentPath().getLeaf() instanceof ImportTree line) {
          blank(unit, line);
        } else {
          unit.draft().blank(unit.start(name), unit.end(name) - name.getIdentifier().length());
          insertions.merge(unit.start(name), target.isEmpty() ? "" : target + ".", String::concat);
        }
      }
    }
  }

  /** The other's classes that a file saw by their simple names, and now has to import. */
  private List<String> lostFromSight(Unit unit, Unit other) {
    boolean saw =
        unit.packageName().equals(other.packageName())
            || unit.tree().getImports().stream()
                .anyMatch(line -> Imports.nameOf(line).equals(other.packageName() + ".*"));
    boolean parted = (isMoved(unit) || isMoved(other)) && !packageOf(other).equals(packageOf(unit));
    return saw && parted && !packageOf(other).isEmpty()
        ? other.typeNames().stream().filter(unit.identifiers()::contains).toList()
        : List.of();
  }

  /** Whether an import is of all of a package that every file has left. */
  private boolean isEmptied(String imported) {
    return everyFile().stream().anyMatch(unit -> imported.equals(unit.packageName() + ".*"))
        && everyFile().stream().noneMatch(unit -> imported.equals(packageOf(unit) + ".*"));
  }

  private static void blank(Unit unit, Tree tree) {
    unit.draft().blank(unit.start(tree), unit.end(tree));
  }
}

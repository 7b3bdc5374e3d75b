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
import java.util.function.Predicate;

/**
 * Moves a submission's files to the packages in which the tests look for their classes, since an
 * IDE puts a class in a package of its own choosing, or in none. Left where it was, a class such as
 * LinkedList would have the JDK's tested in its place.
 */
final class PackageMoves {
  private final List<Unit> submitted;
  private final List<Unit> teachers;
  private final Predicate<String> isTested;
  private final Map<Unit, String> targets = new LinkedHashMap<>();

  /** {@code isTested} tells whether a name in the tests may mean a class of the submission. */
  PackageMoves(List<Unit> submitted, List<Unit> teachers, Predicate<String> isTested) {
    this.submitted = submitted;
    this.teachers = teachers;
    this.isTested = isTested;
  }

  /** Whether any text was changed. */
  boolean apply(DraftSet notes) {
    submitted.forEach(unit -> targetOf(unit).ifPresent(target -> move(unit, target)));
    new LinkedHashMap<>(targets)
        .forEach((unit, target) -> bringHelpers(unit.packageName(), target));
    if (targets.isEmpty()) {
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
        (target, names) ->
            notes.note(
                "%s %s moved to %s, where the tests look."
                    .formatted(
                        NameList.of(names),
                        names.size() == 1 ? "was" : "were",
                        target.isEmpty() ? "the unnamed package" : "the package " + target)));
    return true;
  }

  /** Where a file belongs that has a class which no test finds as things are. */
  private Optional<String> targetOf(Unit unit) {
    for (String type : unit.typeNames()) {
      List<List<String>> places = placesOf(type);
      if (!places.isEmpty()
          && !isFound(unit)
          && submitted.stream().noneMatch(other -> isFound(other, type))) {
        return places.get(0).stream()
            .filter(place -> places.stream().allMatch(others -> others.contains(place)))
            .findFirst()
            .or(() -> Optional.of(places.get(0).get(0)));
      }
    }
    return Optional.empty();
  }

  private boolean isFound(Unit unit) {
    return unit.typeNames().stream().anyMatch(type -> isFound(unit, type));
  }

  private boolean isFound(Unit unit, String type) {
    return unit.typeNames().contains(type)
        && placesOf(type).stream().anyMatch(places -> places.contains(unit.packageName()));
  }

  /** For each test that names a class, the packages in which it looks, the likeliest first. */
  private List<List<String>> placesOf(String type) {
    return teachers.stream()
        .filter(test -> isTested.test(type) && !test.usesOf(Set.of(type)).isEmpty())
        .map(test -> placesOf(type, test))
        .filter(places -> !places.isEmpty())
        .toList();
  }

  private static List<String> placesOf(String type, Unit test) {
    List<String> places = new ArrayList<>(List.of(test.packageName()));
    for (TreePath use : test.usesOf(Set.of(type))) {
      if (use.getLeaf() instanceof MemberSelectTree qualified) {
        String from = qualified.getExpression().toString();
        return isOwnPackage(from) ? List.of(from) : List.of();
      }
    }
    for (ImportTree line : test.tree().getImports()) {
      String from = Imports.packageOf(line);
      if (Imports.nameOf(line).equals(from + ".*") && isOwnPackage(from)) {
        places.add(from);
      }
    }
    return places;
  }

  /** By the convention that only a class's name starts with a capital. */
  private static boolean isOwnPackage(String name) {
    return name.matches("(?!javax?\\.)(\\P{Lu}\\w*\\.)*\\P{Lu}\\w*")
        && !TestScope.isFramework(name);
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
    return targets.getOrDefault(unit, unit.packageName());
  }

  private void edit(Unit unit) {
    // From the last to the first, since an insertion moves what follows.
    Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    if (targets.containsKey(unit)) {
      Optional.ofNullable(unit.tree().getPackage()).ifPresent(line -> blank(unit, line));
      insertions.put(0, packageOf(unit).isEmpty() ? "" : "package " + packageOf(unit) + ";");
    }
    for (Unit other : submitted) {
      if (targets.containsKey(other)) {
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
    boolean parted =
        (targets.containsKey(unit) || targets.containsKey(other))
            && !packageOf(other).equals(packageOf(unit));
    return saw && parted && !packageOf(other).isEmpty()
        ? other.typeNames().stream().filter(unit.identifiers()::contains).toList()
        : List.of();
  }

  /** Whether an import is of all of a package that every file has left. */
  private boolean isEmptied(String imported) {
    return targets.keySet().stream().anyMatch(unit -> imported.equals(unit.packageName() + ".*"))
        && submitted.stream().noneMatch(unit -> imported.equals(packageOf(unit) + ".*"));
  }

  private static void blank(Unit unit, Tree tree) {
    unit.draft().blank(unit.start(tree), unit.end(tree));
  }
}

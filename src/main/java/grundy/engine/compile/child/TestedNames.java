package grundy.engine.compile.child;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreePath;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.util.Elements;

/** In which packages the teacher's sources look for the classes that they name. */
record TestedNames(List<Unit> teachers, Elements known) {
  boolean isNamed(String type) {
    return naming(type).findAny().isPresent();
  }

  /** Whether some test would find this class of the file. */
  boolean finds(Unit unit, String type) {
    return unit.typeNames().contains(type)
        && naming(type).anyMatch(test -> placesOf(type, test).contains(unit.packageName()));
  }

  /** Whether every test that names it would also compile with a class of the JDK or a library. */
  boolean mayBeInLibrary(String type) {
    return naming(type).allMatch(test -> mayBeInLibrary(type, test));
  }

  /**
   * For a class that is named: a package where all the tests look, or else where the first does.
   * One that they import, and that would be empty without it, comes before their own.
   */
  String placeFor(String type, List<Unit> submitted) {
    boolean anySure = !mayBeInLibrary(type);
    List<List<String>> places =
        naming(type)
            .filter(test -> !anySure || !mayBeInLibrary(type, test))
            .map(test -> placesOf(type, test))
            .toList();
    List<String> common =
        places.get(0).stream()
            .filter(place -> places.stream().allMatch(others -> others.contains(place)))
            .toList();
    List<String> empty = new ArrayList<>(common);
    Stream.concat(teachers.stream(), submitted.stream())
        .map(Unit::packageName)
        .forEach(empty::remove);
    return (empty.size() == 1 ? empty : common.isEmpty() ? places.get(0) : common).get(0);
  }

  private Stream<Unit> naming(String type) {
    return teachers.stream().filter(test -> !placesOf(type, test).isEmpty());
  }

  private boolean mayBeInLibrary(String type, Unit test) {
    return qualifierOf(type, test).isEmpty()
        && Stream.concat(Stream.of("java.lang"), importedWhole(test))
            .filter(from -> !isOwnPackage(from))
            .anyMatch(from -> known.getTypeElement(from + "." + type) != null);
  }

  /** The likeliest first. */
  private static List<String> placesOf(String type, Unit test) {
    if (test.usesOf(Set.of(type)).isEmpty()) {
      return List.of();
    }
    Optional<String> qualifier = qualifierOf(type, test);
    return qualifier.isPresent()
        ? qualifier.filter(name -> isOwnPackage(name) && !mayBeClass(name, test)).stream().toList()
        : Stream.concat(
                Stream.of(test.packageName()),
                importedWhole(test).filter(TestedNames::isOwnPackage))
            .toList();
  }

  /** What stands before the name, in an import or in the code. */
  private static Optional<String> qualifierOf(String type, Unit test) {
    return test.usesOf(Set.of(type)).stream()
        .map(TreePath::getLeaf)
        .filter(MemberSelectTree.class::isInstance)
        .map(name -> ((MemberSelectTree) name).getExpression().toString())
        .findFirst();
  }

  private static Stream<String> importedWhole(Unit test) {
    return test.tree().getImports().stream()
        .filter(line -> Imports.nameOf(line).equals(Imports.packageOf(line) + ".*"))
        .map(Imports::packageOf);
  }

  /** As Map is in Map.Entry. An import starts with a package, even one called Lab1. */
  private static boolean mayBeClass(String name, Unit test) {
    return Character.isUpperCase(name.charAt(0))
        && test.tree().getImports().stream()
            .noneMatch(line -> Imports.packageOf(line).equals(name));
  }

  /** After a dot, a capital starts the name of a class. */
  private static boolean isOwnPackage(String name) {
    return name.matches("(?!javax?\\.)\\w+(\\.\\P{Lu}\\w*)*") && !TestScope.isFramework(name);
  }
}

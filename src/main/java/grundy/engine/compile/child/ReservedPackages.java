package grundy.engine.compile.child;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.List;

/** A package under {@code java} compiles, but no JVM will load it, so it gets another name. */
final class ReservedPackages {
  static final String PREFIX = "_";

  private ReservedPackages() {}

  static boolean rename(List<Unit> units, DraftSet draftSet) {
    List<String> importable = new ArrayList<>();
    for (Unit unit : units) {
      if (isReserved(unit)) {
        importable.add(unit.packageName() + ".*.");
        for (ClassTree type : unit.topLevelClasses()) {
          importable.add(unit.packageName() + "." + type.getSimpleName() + ".");
        }
      }
    }
    if (importable.isEmpty()) {
      return false;
    }
    for (Unit unit : units) {
      List<? extends ImportTree> lines = unit.tree().getImports();
      for (int index = lines.size() - 1; index >= 0; index--) {
        String name = Imports.nameOf(lines.get(index)) + ".";
        if (importable.stream().anyMatch(name::startsWith)) {
          unit.draft().insert(unit.start(lines.get(index).getQualifiedIdentifier()), PREFIX);
        }
      }
      if (isReserved(unit)) {
        unit.draft().insert(unit.start(requireNonNull(unit.tree().getPackageName())), PREFIX);
        draftSet.note(
            "The JDK keeps the package name "
                + unit.packageName()
                + " for itself, so it was compiled as "
                + PREFIX
                + unit.packageName()
                + ".");
      }
    }
    return true;
  }

  private static boolean isReserved(Unit unit) {
    return (unit.packageName() + ".").startsWith("java.");
  }
}

package grundy.engine.compile.child;

import com.sun.source.tree.ImportTree;
import grundy.engine.compile.Neighbourhood;
import grundy.engine.compile.Submission;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.Javac;
import grundy.engine.compile.javac.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Supplies the classes that a lone file lacks from the files that are named after them. */
final class Neighbours {
  private final Javac javac;
  private final DraftSet draftSet;
  private final List<Submission> unused;
  private final Set<String> sought = new HashSet<>();

  Neighbours(Javac javac, DraftSet draftSet, @Nullable Neighbourhood near) {
    this.javac = javac;
    this.draftSet = draftSet;
    this.unused = new ArrayList<>(near == null ? List.of() : near.files());
  }

  /** Adds what it finds to the drafts, and returns whether there was any. */
  boolean find(List<Unresolved> names) {
    boolean found = false;
    for (Unresolved unresolved : names) {
      for (String qualified : meanings(unresolved)) {
        if (sought.add(qualified) && seek(qualified)) {
          found = true;
          break;
        }
      }
    }
    return found;
  }

  /** The classes that a name could stand for, in the order in which Java would take them. */
  private static List<String> meanings(Unresolved unresolved) {
    List<String> meanings = new ArrayList<>();
    if (Imports.isUnusedImport(unresolved)) {
      return meanings;
    }
    String simple = unresolved.missingSimpleName();
    if (!simple.isEmpty()) {
      String own = unresolved.unit().packageName();
      meanings.add(own.isEmpty() ? simple : own + "." + simple);
      for (ImportTree line : unresolved.unit().tree().getImports()) {
        String imported = Imports.nameOf(line);
        if (imported.endsWith(".*") && !line.isStatic()) {
          meanings.add(imported.substring(0, imported.length() - 1) + simple);
        }
      }
    }
    for (String name = unresolved.name(); name.contains("."); name = parentOf(name)) {
      meanings.add(name);
    }
    return meanings;
  }

  private boolean seek(String qualified) {
    String simple = qualified.substring(qualified.lastIndexOf('.') + 1);
    // Rules.java comes before rules.txt, which may be an older copy.
    Comparator<Submission> exactFirst =
        Comparator.comparing(file -> !("/" + nameOf(file)).endsWith("/" + simple + ".java"));
    for (Submission neighbour : unused.stream().sorted(exactFirst).toList()) {
      if (Neighbourhood.isNamedAfter(nameOf(neighbour), simple)
          && take(neighbour, parentOf(qualified), simple)) {
        return unused.remove(neighbour);
      }
    }
    return false;
  }

  private boolean take(Submission neighbour, String packageName, String simple) {
    String name = nameOf(neighbour);
    if (draftSet.sources().stream().anyMatch(file -> file.name().equals(name))) {
      return false;
    }
    Draft draft = new Draft(neighbour.files().get(0), true);
    Unit unit = javac.parse(List.of(draft)).units().get(0);
    if (!unit.packageName().equals(packageName) || !unit.declaresClass(simple)) {
      return false;
    }
    draftSet.add(draft);
    draftSet.note(name + " was compiled too, since the submission needs its class " + simple + ".");
    neighbour.adaptations().forEach(draftSet::note);
    return true;
  }

  private static String nameOf(Submission neighbour) {
    return neighbour.files().get(0).name();
  }

  private static String parentOf(String dotted) {
    return dotted.substring(0, Math.max(0, dotted.lastIndexOf('.')));
  }
}

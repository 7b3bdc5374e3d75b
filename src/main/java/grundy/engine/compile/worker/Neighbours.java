package grundy.engine.compile.worker;

import com.sun.source.tree.ImportTree;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the classes that a lone file lacks, reading only files that are named after them. */
final class Neighbours {
  private static final int MAX_ENTRIES = 10_000;

  private final Javac javac;
  private final Workspace workspace;
  private final @Nullable Path folder;
  private final Set<String> sought = new HashSet<>();
  private String homePackage = "";

  Neighbours(Javac javac, Workspace workspace, @Nullable Path folder) {
    this.javac = javac;
    this.workspace = workspace;
    this.folder = folder;
  }

  /** Adds what it finds to the workspace, and returns whether there was any. */
  boolean find(List<Unresolved> names) {
    if (folder == null) {
      return false;
    }
    boolean found = false;
    for (Unresolved unresolved : names) {
      if (!unresolved.unit().draft().isNeighbour()) {
        homePackage = unresolved.unit().packageName();
      }
      for (String qualified : meanings(unresolved)) {
        if (sought.add(qualified) && seek(folder, qualified)) {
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

  private boolean seek(Path home, String qualified) {
    String packageName = parentOf(qualified);
    String simple = qualified.substring(qualified.lastIndexOf('.') + 1);
    String byPackage = qualified.replace('.', '/') + ".java";
    return take(home, simple + ".java", packageName, simple)
        || take(sourceRoot(home), byPackage, packageName, simple)
        || take(home, byPackage, packageName, simple)
        || namesakes(home, simple).stream().anyMatch(name -> take(home, name, packageName, simple));
  }

  /** The folder above the submitted file's package folders, whatever these are called. */
  private Path sourceRoot(Path home) {
    Path root = home;
    for (String rest = homePackage; !rest.isEmpty(); rest = parentOf(rest)) {
      root = Optional.ofNullable(root.getParent()).orElse(root);
    }
    return root;
  }

  /** Files named loosely after a class: FastReader may be in fast_reader.java or FastReader.txt. */
  private static List<String> namesakes(Path home, String simple) {
    if (!Character.isUpperCase(simple.charAt(0))) {
      return List.of();
    }
    String wanted = lettersOf(simple);
    Set<String> spellings = Set.of(wanted, wanted + "java", wanted + "txt", wanted + "javatxt");
    try (Stream<Path> entries = Files.list(home)) {
      return entries
          .limit(MAX_ENTRIES)
          .map(entry -> String.valueOf(entry.getFileName()))
          .filter(name -> spellings.contains(lettersOf(name)))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  private static String lettersOf(String name) {
    StringBuilder letters = new StringBuilder();
    name.codePoints().filter(Character::isLetterOrDigit).forEach(letters::appendCodePoint);
    return letters.toString().toLowerCase(Locale.ROOT);
  }

  private boolean take(Path base, String name, String packageName, String simple) {
    List<SourceFile> known = workspace.sources();
    if (known.size() >= SubmissionReader.MAX_FILES
        || known.stream().anyMatch(file -> file.name().equals(name))) {
      return false;
    }
    Submission neighbour = read(base, name);
    if (neighbour == null) {
      return false;
    }
    Draft draft = new Draft(neighbour.files().get(0), true);
    Unit unit = javac.parse(List.of(draft)).units().get(0);
    if (!unit.packageName().equals(packageName) || !unit.declaresClass(simple)) {
      return false;
    }
    workspace.add(draft);
    workspace.note(
        name + " was compiled too, since the submission needs its class " + simple + ".");
    neighbour.adaptations().forEach(workspace::note);
    return true;
  }

  /** A file that is absent or unusable leaves the compiler's own error standing. */
  private static @Nullable Submission read(Path base, String name) {
    try {
      Path path = base.resolve(name);
      if (!Files.isRegularFile(path)) {
        return null;
      }
      try (InputStream in = Files.newInputStream(path)) {
        return SubmissionReader.of(
            Map.of(name, in.readNBytes(SubmissionReader.MAX_FILE_BYTES + 1)));
      }
    } catch (IOException | InvalidPathException | UnusableInputException e) {
      return null;
    }
  }

  private static String parentOf(String dotted) {
    return dotted.substring(0, Math.max(0, dotted.lastIndexOf('.')));
  }
}

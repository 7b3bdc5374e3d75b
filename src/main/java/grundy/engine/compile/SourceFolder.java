package grundy.engine.compile;

import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the sources in a submitted folder. Links inside it are not followed. */
final class SourceFolder extends SimpleFileVisitor<Path> {
  private static final int MAX_ENTRIES = 10_000;

  private final Path root;
  private final String typed;
  private final Map<String, Path> sources = new TreeMap<>();
  private final Map<String, Path> others = new TreeMap<>();
  private int entries;

  private SourceFolder(Path root, String typed) {
    this.root = root;
    this.typed = typed;
  }

  static SourceFolder walk(Path folder, String typed) throws IOException {
    SourceFolder visitor = new SourceFolder(folder.toRealPath(), typed);
    Files.walkFileTree(visitor.root, visitor);
    if (visitor.sources.isEmpty() && visitor.others.size() != 1) {
      throw new UnusableInputException(
          "the folder " + typed + " holds no .java file; name the solution's file itself");
    }
    return visitor;
  }

  /** The .java files by relative name, or else the folder's only file. */
  Map<String, Path> sources() {
    return sources.isEmpty() ? others : sources;
  }

  Map<String, Path> others() {
    return sources.isEmpty() ? Map.of() : others;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    count();
    return !folder.equals(root) && (isJunk(folder) || holdsFiledSolutions(folder))
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    count();
    if (attributes.isRegularFile() && !isJunk(file)) {
      String name = root.relativize(file).toString().replace(File.separatorChar, '/');
      (name.toLowerCase(Locale.ROOT).endsWith(".java") ? sources : others).put(name, file);
    }
    return FileVisitResult.CONTINUE;
  }

  private void count() {
    if (++entries > MAX_ENTRIES) {
      throw new UnusableInputException(
          "the folder "
              + typed
              + " holds over "
              + Words.count(MAX_ENTRIES, "file")
              + "; name the solution's own file or folder");
    }
  }

  /** A problem's own right and wrong solutions, where the user works in its folder. */
  private static boolean holdsFiledSolutions(Path folder) {
    return folder.endsWith("submissions")
        && Stream.of("grundy.yaml", "grundy.yml")
            .anyMatch(name -> Files.exists(folder.resolveSibling(name)));
  }

  private static boolean isJunk(Path path) {
    String name = path.getFileName().toString();
    return name.startsWith(".") || name.equals("__MACOSX") || name.endsWith(".class");
  }
}

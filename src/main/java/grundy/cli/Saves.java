package grundy.cli;

import grundy.engine.compile.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Notices that files were saved, by looking at them again and again. Unlike a watch service, that
 * follows a file that was replaced by renaming, and works on network and virtual drives.
 */
final class Saves {
  private static final int FILE_POLL_MILLIS = 10;
  private static final int FOLDER_POLL_MILLIS = 100;
  private static final int QUIET_MILLIS = 10;

  private final List<Path> named;
  private final Map<Path, String> stamps = new HashMap<>();

  Saves(List<Path> named) {
    this.named = named;
    named.forEach(path -> stamps.put(path, stamp(path)));
  }

  long pollMillis() {
    return named.stream().anyMatch(Files::isDirectory) ? FOLDER_POLL_MILLIS : FILE_POLL_MILLIS;
  }

  /** Takes in the files that were found beside the first one. */
  void alsoWatch(List<SourceFile> sources) {
    for (SourceFile source : sources) {
      try {
        Path beside = named.get(0).resolveSibling(source.name());
        if (Files.isRegularFile(beside)) {
          stamps.computeIfAbsent(beside, Saves::stamp);
        }
      } catch (InvalidPathException notAFile) {
        // Such a name cannot have come from the disk.
      }
    }
  }

  /** Whether anything changed since the last call. */
  boolean happened() {
    boolean changed = false;
    for (Map.Entry<Path, String> entry : stamps.entrySet()) {
      String now = stamp(entry.getKey());
      changed |= !now.equals(entry.setValue(now));
    }
    return changed;
  }

  /** An editor may save in several steps. */
  void awaitQuiet() throws InterruptedException {
    do {
      Thread.sleep(QUIET_MILLIS);
    } while (happened());
  }

  private static String stamp(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      if (!file.isDirectory()) {
        long modified = file.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        return file.fileKey() + " " + file.size() + " " + modified;
      }
      // Only sources count, or a report written into the folder would start the next grading.
      try (Stream<Path> inside = Files.walk(path.toRealPath())) {
        return inside
            .filter(each -> each.toString().endsWith(".java") && Files.isRegularFile(each))
            .sorted()
            .map(each -> each + " " + stamp(each))
            .toList()
            .toString();
      }
    } catch (IOException | UncheckedIOException missing) {
      return "";
    }
  }
}

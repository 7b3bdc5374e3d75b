package grundy.classroom;

import grundy.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What an output folder keeps for the next run: a file for each value, named by a fingerprint of
 * everything that led to it. Safe to share between threads.
 */
final class KeptFiles<T> {
  private final Path folder;
  private final Class<T> type;
  private final Set<Path> used = ConcurrentHashMap.newKeySet();

  KeptFiles(Path folder, Class<T> type) {
    this.folder = folder;
    this.type = type;
  }

  void keep(String key, T value) throws IOException {
    OutputFolder.write(file(key), out -> Json.write(value, out));
    used.add(file(key));
  }

  /** Does not count as a use. */
  T read(String key) throws IOException {
    return Json.read(Files.readString(file(key)), type);
  }

  /** Nothing if it is missing or damaged. */
  Optional<T> reuse(String key) {
    used.add(file(key));
    try {
      return Optional.ofNullable(read(key));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Deletes those that this run neither kept nor reused. */
  void dropUnused() throws IOException {
    OutputFolder.sweep(folder, file -> !used.contains(file));
  }

  private Path file(String key) {
    return folder.resolve(key + ".json");
  }
}

package grundy.classroom;

import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A file for each result, named by a fingerprint of everything that led to it. */
final class KeptResults {
  private final OutputFolder folder;
  private final Set<String> used = ConcurrentHashMap.newKeySet();

  KeptResults(OutputFolder folder) {
    this.folder = folder;
  }

  void keep(String key, GradeResult result) throws IOException {
    folder.write(folder.kept(key), out -> Json.write(result, out));
    used.add(key);
  }

  GradeResult read(String key) throws IOException {
    return Json.read(Files.readString(folder.kept(key)), GradeResult.class);
  }

  /** Nothing if the result is missing or damaged, or was no verdict on the submission. */
  Optional<GradeResult> reusable(String key) {
    used.add(key);
    try {
      return Optional.ofNullable(read(key))
          .filter(result -> result.formatVersion() == GradeResult.FORMAT_VERSION)
          .filter(result -> Mark.isVerdict(result.verdict()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Deletes the results that this run neither made nor asked for. */
  void dropUnused() throws IOException {
    folder.keepOnlyResults(used);
  }
}

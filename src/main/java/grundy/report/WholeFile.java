package grundy.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that a reader finds the old text or the new, never a part. */
final class WholeFile {
  private WholeFile() {}

  static void write(Path file, String text) throws IOException {
    byte[] bytes = text.getBytes(UTF_8);
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      // A device or a pipe is written to, never replaced.
      Files.write(file, bytes);
      return;
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path draft = createDraft(target.resolveSibling("."));
    try {
      Files.write(draft, bytes);
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Not {@code createTempFile}, whose files only their owner may read. */
  static Path createDraft(Path folder) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return Files.createFile(folder.resolve(".grundy-" + unique + ".tmp"));
  }
}

package grundy.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that a reader finds the old content or the new, never a part. */
public final class WholeFile {
  /** What goes into a file. It need not fit in memory. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  public static void write(Path file, Content content) throws IOException {
    boolean exists = Files.exists(file);
    if (exists && !Files.isRegularFile(file)) {
      // A device or a pipe is written to, never replaced.
      fill(file, content);
      return;
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path draft = createDraft(target.resolveSibling("."));
    try {
      fill(draft, content);
      Files.move(draft, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Unlike {@code createDirectories} on an older JDK, it takes a link to a folder. */
  public static void makeFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  /** Makes the folder, and proves by trying that a file can be written in it. */
  public static void checkWritable(Path folder) throws IOException {
    makeFolder(folder);
    Files.delete(createDraft(folder));
  }

  /** Not {@code createTempFile}, whose files only their owner may read. */
  private static Path createDraft(Path folder) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return Files.createFile(folder.resolve(".grundy-" + unique + ".tmp"));
  }

  /** Whether it is a draft, which a killed process may have left. */
  public static boolean isDraft(Path file) {
    return String.valueOf(file.getFileName()).matches("\\.grundy-\\p{XDigit}+\\.tmp");
  }

  private static void fill(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      content.writeTo(out);
    }
  }
}

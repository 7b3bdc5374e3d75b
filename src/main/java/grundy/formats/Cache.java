package grundy.formats;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/** Keeps the latest of what was slow to make. A cache that cannot be used only costs that time. */
record Cache(Path folder) {
  private static final int MAX_ENTRIES = 200;

  Optional<byte[]> get(String key) {
    try {
      return Optional.of(Files.readAllBytes(folder.resolve(key))).filter(bytes -> bytes.length > 0);
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  void put(String key, byte[] bytes) {
    try {
      Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", "");
      try {
        Files.move(Files.write(draft, bytes), folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
      forgetOldest();
    } catch (IOException unusable) {
      // It is made again next time.
    }
  }

  private void forgetOldest() {
    File[] entries = folder.toFile().listFiles();
    Arrays.stream(entries == null ? new File[0] : entries)
        .map(entry -> Map.entry(entry, -entry.lastModified()))
        .sorted(Map.Entry.comparingByValue())
        .skip(MAX_ENTRIES)
        .forEach(old -> old.getKey().delete());
  }
}

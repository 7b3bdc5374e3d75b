package grundy.store.cache;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaseCacheTest {
  private final List<String> made = new ArrayList<>();

  @TempDir Path folder;

  @Test
  void aCaseIsMadeOnceForEachKey() {
    for (String key : List.of("a", "b", "a", "b")) {
      check(new CaseCache(folder, CaseCache.MAX_BYTES), key);
    }

    assertThat(made).containsExactly("a", "b");
  }

  @Test
  void anEntryWithAnyByteChangedOrCutOffIsMadeAgain() throws IOException {
    CaseCache cache = new CaseCache(folder, CaseCache.MAX_BYTES);
    check(cache, "a");
    for (File entry : folder.toFile().listFiles()) {
      made.clear();
      damageEachByte(cache, entry.toPath());
    }
  }

  private void damageEachByte(CaseCache cache, Path entry) throws IOException {
    byte[] whole = Files.readAllBytes(entry);

    for (int at = 0; at < whole.length; at++) {
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      Files.write(entry, changed);
      check(cache, "a");
      Files.write(entry, Arrays.copyOf(whole, at));
      check(cache, "a");
    }

    assertThat(made).hasSize(2 * whole.length);
  }

  @Test
  void itStaysWithinItsBoundAndKeepsWhatWasUsedLast() {
    CaseCache cache = new CaseCache(folder, 1 << 20);
    for (int i = 0; i < 100; i++) {
      for (File file : folder.toFile().listFiles()) {
        file.setLastModified(file.lastModified() - 10_000);
      }
      check(cache, "favourite");
      cache.get("large " + i, () -> new CaseData(Bytes.of(new byte[100_000]), Bytes.of("")));

      assertThat(Arrays.stream(folder.toFile().listFiles()).mapToLong(File::length).sum())
          .isLessThanOrEqualTo(1 << 20);
    }
    assertThat(made).containsExactly("favourite");
  }

  @Test
  void twoKeysWithOneChecksumAreNotConfused() {
    CaseCache cache = new CaseCache(folder, CaseCache.MAX_BYTES);
    check(cache, "plumless");
    check(cache, "buckeroo");
    assertThat(folder.toFile().list()).as("one input and one answer").hasSize(2);
  }

  @Test
  void aFolderThatCannotBeMadeOnlyCostsTime() throws IOException {
    CaseCache cache = new CaseCache(Files.createFile(folder.resolve("file")), 1 << 20);
    check(cache, "a");
    check(cache, "a");

    assertThat(made).containsExactly("a", "a");
  }

  @Test
  void theFingerprintFollowsReferencesGeneratorsAndStoredCases() throws IOException {
    for (String name : List.of("NimGame.class", "grundy/games/A.class", "testcases/a/b.in")) {
      assertThat(fingerprint(name, 1)).isEqualTo(fingerprint(name, 1));
      assertThat(fingerprint(name, 1)).isNotEqualTo(fingerprint(name, 2));
    }
  }

  private String fingerprint(String name, int content) throws IOException {
    Path jar = Files.createTempFile(folder, "grundy", ".jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(content);
    }
    return new OwnJar(jar).fingerprint();
  }

  private void check(CaseCache cache, String key) {
    CaseData data =
        cache.get(
            key,
            () -> {
              made.add(key);
              return new CaseData(Bytes.of("input " + key), Bytes.of("answer " + key));
            });
    assertThat(data.input().text()).isEqualTo("input " + key);
    assertThat(data.answer().text()).isEqualTo("answer " + key);
  }
}

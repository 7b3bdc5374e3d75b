package grundy.store.cache;

import grundy.io.Bytes;
import grundy.io.FileCache;
import grundy.problem.CaseData;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;

/** Generated inputs with their answers, kept between runs. */
public final class CaseCache {
  public static final long MAX_BYTES = 256L << 20;

  private final FileCache files;

  public CaseCache(Path folder, long maxBytes) {
    this.files = new FileCache(folder, maxBytes);
  }

  /** The key must name all that the data depends on. */
  public CaseData get(String key, Supplier<CaseData> make) {
    Optional<byte[]> input = files.get(key + ".in");
    Optional<byte[]> answer = files.get(key + ".ans");
    if (input.isPresent() && answer.isPresent()) {
      return new CaseData(Bytes.of(input.get()), Bytes.of(answer.get()));
    }
    CaseData data = make.get();
    put(key + ".in", data.input());
    put(key + ".ans", data.answer());
    return data;
  }

  private void put(String key, Bytes bytes) {
    try (InputStream in = bytes.open()) {
      files.put(key, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

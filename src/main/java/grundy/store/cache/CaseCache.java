package grundy.store.cache;

import grundy.io.Bytes;
import grundy.io.FileCache;
import grundy.problem.CaseData;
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
    files.put(key + ".in", data.input().all());
    files.put(key + ".ans", data.answer().all());
    return data;
  }
}

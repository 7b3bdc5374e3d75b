package grundy.formats;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** A stored answer, with the flags that an output is compared to it under. */
public record FlaggedAnswer(Bytes bytes, List<String> flags) implements Bytes {
  /** A copy of an answer, with the flags of the original if it has any. */
  public static Bytes carryOver(Bytes original, Bytes copy) {
    return original instanceof FlaggedAnswer answer
        ? new FlaggedAnswer(copy, answer.flags())
        : copy;
  }

  /** A case from elsewhere, such as a generator, gets {@code otherwise}. */
  static List<String> flagsOf(CaseData data, List<String> otherwise) {
    return data.answer() instanceof FlaggedAnswer answer ? answer.flags() : otherwise;
  }

  @Override
  public InputStream open() throws IOException {
    return bytes.open();
  }
}

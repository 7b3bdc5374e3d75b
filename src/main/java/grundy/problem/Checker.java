package grundy.problem;

import grundy.io.Bytes;
import java.io.IOException;

/** Decides whether an output is right. A checker that fails throws, and gives no ruling. */
public interface Checker {
  Ruling check(CaseData data, Bytes output) throws IOException;

  /** Whether it can reject an output without comparing it with the answer, as a program can. */
  default boolean needsNoAnswer() {
    return false;
  }
}

package grundy.problem;

import grundy.io.Bytes;
import java.io.IOException;

/** Decides whether an output is right. A checker that fails throws, and gives no ruling. */
public interface Checker {
  Ruling check(CaseData data, Bytes output) throws IOException;
}

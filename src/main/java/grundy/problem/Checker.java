package grundy.problem;

import grundy.io.Bytes;
import java.io.IOException;
import java.util.Optional;

/** Decides whether an output is right. A checker that fails throws, and never gives a mismatch. */
public interface Checker {
  Optional<Mismatch> check(CaseData data, Bytes output) throws IOException;
}

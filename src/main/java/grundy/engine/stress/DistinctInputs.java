package grundy.engine.stress;

import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Words;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;

/** Counts the different inputs of a search, in bounded memory. */
final class DistinctInputs {
  private static final int MOST = 1_000_000;

  private final Set<Long> seen = new HashSet<>();

  static long fingerprint(Bytes input) {
    return HexFormat.fromHexDigitsToLong(new Digest().add(input).hex(), 0, 16);
  }

  void add(long fingerprint) {
    if (seen.size() < MOST) {
      seen.add(fingerprint);
    }
  }

  int count() {
    return seen.size();
  }

  /** "37 distinct inputs". */
  String inWords() {
    return (count() == MOST ? "at least " : "") + Words.count(count(), "distinct input");
  }
}

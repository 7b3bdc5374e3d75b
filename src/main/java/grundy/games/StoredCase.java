package grundy.games;

import grundy.io.Bytes;

/**
 * A pair of files under testcases/.
 *
 * @param path where both are from the root of the checkout, without ".in" or ".ans"
 */
public record StoredCase(String name, String path, Bytes input, Bytes answer) {
  /** Whether the statement shows it. */
  public boolean isSample() {
    return name.startsWith("sample-");
  }
}

package grundy.games;

import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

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

  /** Pairs up a folder's files: samples by name, then the others from the smallest input up. */
  static List<StoredCase> pair(String folder, Map<String, Long> sizes) {
    List<StoredCase> cases = new ArrayList<>();
    for (String file : new TreeSet<>(sizes.keySet())) {
      boolean input = file.endsWith(".in");
      if (file.startsWith(".") || !(input || file.endsWith(".ans"))) {
        continue;
      }
      String name = file.substring(0, file.lastIndexOf('.'));
      String partner = name + (input ? ".ans" : ".in");
      if (!sizes.containsKey(partner)) {
        throw new UnusableInputException(
            folder + file + " has no " + partner + " beside it; add that file, or remove this one");
      }
      if (input) {
        cases.add(
            new StoredCase(
                name,
                folder + name,
                Bytes.resource(folder + file),
                Bytes.resource(folder + partner)));
      }
    }
    cases.sort(
        Comparator.comparingLong(
            stored -> stored.isSample() ? -1 : sizes.getOrDefault(stored.name() + ".in", 0L)));
    return cases;
  }
}

package grundy.authoring;

import java.util.List;

/**
 * One thing that was checked.
 *
 * @param name one word, which heads its column in the table
 * @param summary what was found, short enough for a cell
 * @param faults a sentence for each thing that is wrong, naming the file or the case
 */
public record Check(String name, boolean passed, String summary, List<String> faults) {
  /** A check that passes if it found no fault. */
  public static Check of(String name, String summary, List<String> faults) {
    return new Check(name, faults.isEmpty(), summary, List.copyOf(faults));
  }
}

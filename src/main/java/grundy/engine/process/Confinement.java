package grundy.engine.process;

import java.util.List;

/**
 * What holds for the runs on this machine.
 *
 * @param notes what it cannot enforce or measure, each with advice if there is any
 */
public record Confinement(boolean confined, boolean measuresMemory, List<String> notes) {
  /** For results that were graded elsewhere, each of which says how it was confined. */
  public static final Confinement WHOLE = new Confinement(true, true, List.of());

  /** The value of {@code sandbox} in a result. */
  public String sandbox() {
    return confined ? "bubblewrap" : "none";
  }
}

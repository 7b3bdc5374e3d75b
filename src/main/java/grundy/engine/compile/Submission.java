package grundy.engine.compile;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A user's files, decoded and not yet parsed.
 *
 * @param adaptations what reading them took, as whole sentences
 * @param neighbourhood the files that may hold a class that a lone file lacks
 * @param encodingDoubt a clause that names the files whose encoding had to be detected
 * @param supporting the files whose main methods are not the program's; null until a program is
 *     chosen
 * @param resources data files by their path in the submission, in order
 */
public record Submission(
    List<SourceFile> files,
    List<String> adaptations,
    @Nullable Neighbourhood neighbourhood,
    @Nullable String encodingDoubt,
    @Nullable List<String> supporting,
    Map<String, byte[]> resources) {

  /** Text that needs no decoding and has no neighbours. */
  public Submission(List<SourceFile> files) {
    this(files, List.of(), null, null, null, Map.of());
  }

  /** This submission with other files and adaptations. */
  public Submission with(List<SourceFile> newFiles, List<String> newAdaptations) {
    return new Submission(
        newFiles, newAdaptations, neighbourhood, encodingDoubt, supporting, resources);
  }

  Submission withResources(Map<String, byte[]> others) {
    return new Submission(files, adaptations, neighbourhood, encodingDoubt, supporting, others);
  }
}

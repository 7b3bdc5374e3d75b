package grundy.engine.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's files, decoded and not yet parsed.
 *
 * @param adaptations what reading them took, as whole sentences
 * @param neighbourhood the files that may hold a class that a lone file lacks
 * @param otherReadings other files, to try if these do not compile
 * @param encodingDoubt a clause that names the files whose encoding had to be detected
 */
public record Submission(
    List<SourceFile> files,
    List<String> adaptations,
    @Nullable Neighbourhood neighbourhood,
    List<Submission> otherReadings,
    @Nullable String encodingDoubt) {

  public Submission(
      List<SourceFile> files,
      List<String> adaptations,
      @Nullable Neighbourhood neighbourhood,
      List<Submission> otherReadings) {
    this(files, adaptations, neighbourhood, otherReadings, null);
  }

  /** To change a submission that was read, use {@link #with}, which keeps its encoding doubt. */
  public Submission(
      List<SourceFile> files, List<String> adaptations, @Nullable Neighbourhood neighbourhood) {
    this(files, adaptations, neighbourhood, List.of(), null);
  }

  /** Text that needs no decoding and has no neighbours. */
  public Submission(List<SourceFile> files) {
    this(files, List.of(), null);
  }

  /** This submission with other files and adaptations. */
  public Submission with(List<SourceFile> newFiles, List<String> newAdaptations) {
    return new Submission(newFiles, newAdaptations, neighbourhood, otherReadings, encodingDoubt);
  }
}

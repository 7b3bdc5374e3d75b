package grundy.engine.compile;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A user's files, decoded and not yet parsed.
 *
 * @param adaptations what reading them took, as whole sentences
 * @param neighbourhood the folder where a class that a lone file lacks may be looked for
 * @param otherReadings the same bytes in less likely code pages, to try if these do not compile
 */
public record Submission(
    List<SourceFile> files,
    List<String> adaptations,
    @Nullable Path neighbourhood,
    List<Submission> otherReadings) {

  /** Text that needs no decoding and has no neighbours. */
  public Submission(List<SourceFile> files) {
    this(files, List.of(), null, List.of());
  }
}

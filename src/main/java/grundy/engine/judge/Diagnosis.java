package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.diagnosis.Cause;
import grundy.engine.diagnosis.JavaSlip;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A result's cause, as the JSON has it.
 *
 * @param file absent, as the line is, unless a run has proved the line guilty
 */
public record Diagnosis(
    String kind, String message, @Nullable String file, @Nullable Integer line) {
  static Diagnosis of(Cause cause) {
    return cause instanceof JavaSlip slip
        ? new Diagnosis(slip.kind(), slip.withoutPlace(), slip.file(), slip.site().line())
        : new Diagnosis(cause.kind(), cause.words(), null, null);
  }

  public Optional<SourceMessage> place() {
    return file == null || line == null
        ? Optional.empty()
        : Optional.of(new SourceMessage(file, line, 0, message));
  }
}

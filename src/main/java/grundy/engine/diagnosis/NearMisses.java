package grundy.engine.diagnosis;

import java.io.IOException;
import java.util.Optional;

/** Looks for a slip that explains a rejection, and stays silent when the evidence is thin. */
public final class NearMisses {
  private NearMisses() {}

  /** One or two sentences with the cause and the cure. They may quote the program's output. */
  public static Optional<String> diagnose(Evidence evidence) {
    try {
      Optional<String> slip = new StreamSlips(evidence).find();
      return slip.isPresent() || evidence.crash() != null ? slip : ofAnswers(evidence);
    } catch (IOException e) {
      // The verdict stands without a hint.
      return Optional.empty();
    }
  }

  private static Optional<String> ofAnswers(Evidence evidence) throws IOException {
    Optional<String> rounding = LastDigits.find(evidence);
    return rounding.isPresent() ? rounding : new AnswerSlips(evidence).find();
  }
}

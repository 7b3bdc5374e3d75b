package grundy.engine.diagnosis;

import java.io.IOException;
import java.util.Optional;

/** Looks for a slip that explains a rejection, and stays silent when the evidence is thin. */
public final class NearMisses {
  private NearMisses() {}

  public static Optional<Cause> diagnose(Evidence evidence) {
    try {
      Optional<Cause> slip = new StreamSlips(evidence).find();
      return slip.isPresent() || evidence.crash() != null ? slip : ofAnswers(evidence);
    } catch (IOException e) {
      // The verdict stands without a hint.
      return Optional.empty();
    }
  }

  private static Optional<Cause> ofAnswers(Evidence evidence) throws IOException {
    Optional<Cause> rounding = LastDigits.find(evidence);
    return rounding.isPresent() ? rounding : new AnswerSlips(evidence).find();
  }
}

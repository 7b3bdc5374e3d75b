package grundy.problem;

import grundy.io.Bytes;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input and the output that it should get.
 *
 * @param flags tell the checker how to compare, such as {@code case_sensitive}
 */
public record CaseData(
    Bytes input, Bytes answer, List<String> flags, CaseSetup setup, @Nullable EncodingGuess guess) {
  /** Stands for an answer that nobody knows. */
  public static final Bytes NO_ANSWER = InputStream::nullInputStream;

  public CaseData(Bytes input, Bytes answer, List<String> flags) {
    this(input, answer, flags, CaseSetup.NONE, null);
  }

  public CaseData(Bytes input, Bytes answer) {
    this(input, answer, List.of());
  }

  /**
   * An input that is none of the problem's own cases, to be run and checked as most of them are.
   */
  public static CaseData usual(Problem problem, Bytes input, Bytes answer) {
    return new CaseData(
        input, answer, problem.rules().usualFlags(), problem.rules().usualSetup(), null);
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean isAnswered() {
    return answer != NO_ANSWER;
  }

  /** The same case, with its bytes kept somewhere else. */
  public CaseData copiedTo(Bytes inputCopy, Bytes answerCopy) {
    return new CaseData(inputCopy, answerCopy, flags, setup, guess);
  }

  /** Says, as a clause, that a file's encoding was guessed. */
  public @Nullable String encodingDoubt() {
    return guess == null ? null : guess.clause();
  }
}

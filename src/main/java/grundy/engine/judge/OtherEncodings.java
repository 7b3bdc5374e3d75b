package grundy.engine.judge;

import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.io.JudgeFaultException;
import grundy.problem.CaseData;
import grundy.problem.EncodingGuess;
import grundy.problem.Verdict;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds out whether a rejection hangs on the guess at a case's encoding alone. */
final class OtherEncodings {
  /** The code pages that people save text in. UTF-8 leaves a file's bytes as they are. */
  private static final List<String> NAMES =
      List.of(
          ("windows-1252 windows-1250 windows-1251 windows-1253 windows-1254 windows-1255 windows-1256"
                  + " windows-1257 windows-1258 x-windows-874 GB18030 Big5 windows-31j EUC-JP x-windows-949"
                  + " ISO-8859-1 ISO-8859-2 ISO-8859-5 ISO-8859-7 ISO-8859-15 KOI8-R KOI8-U IBM866 IBM437"
                  + " IBM850 IBM852 x-MacRoman UTF-16LE UTF-16BE UTF-8")
              .split(" "));

  private static final int INSPECTED_BYTES = 1 << 20;

  private OtherEncodings() {}

  /**
   * Runs the case again as each encoding would have it, with a judge of its own, so that the
   * outcome's output stays.
   *
   * @throws JudgeFaultException if the program passes it in one of them
   */
  static void checkStands(Outcome outcome, CaseData data, CaseJudge judge)
      throws InterruptedException {
    EncodingGuess guess = data.guess();
    if (guess == null || outcome.verdict() == Verdict.AC || outcome.isCostly()) {
      return;
    }
    Set<String> tried = new HashSet<>(Set.of(digestOf(data)));
    try (CaseJudge again = judge.withLimits(judge.limits())) {
      for (String name : NAMES.stream().filter(Charset::isSupported).toList()) {
        CaseData other = guess.reread().apply(Encoding.named(name));
        if ((name.equals("UTF-8") || decodes(other))
            && tried.add(digestOf(other))
            && passes(again, other)) {
          throw new JudgeFaultException(
              "there is no verdict without the encoding: "
                  + guess.clause()
                  + ", which is a guess, and the program passes if it is "
                  + name
                  + "; save the cases as UTF-8, or pass --encoding NAME");
        }
      }
    }
  }

  private static boolean decodes(CaseData data) {
    return List.of(data.input(), data.answer()).stream()
        .allMatch(
            file -> file.head(INSPECTED_BYTES).replaceFirst("\uFFFD\\z", "").indexOf('\uFFFD') < 0);
  }

  private static String digestOf(CaseData data) {
    return new Digest().add(data.input()).add(data.answer()).hex();
  }

  private static boolean passes(CaseJudge judge, CaseData data) throws InterruptedException {
    try {
      return judge.probe(data).verdict() == Verdict.AC;
    } catch (JudgeFaultException checkerCannotReadIt) {
      return false;
    }
  }
}

package grundy.engine.diagnosis;

import static java.io.StreamTokenizer.TT_EOF;
import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.problem.LineChecker;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** Notices an output that a tolerance would accept, in a folder of cases that has none. */
final class LastDigits {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?\\d{1,40}(\\.\\d{1,60})?([eE][-+]?\\d{1,2})?");

  /** The exponents of the tolerances that statements give. */
  private static final int USUAL = 6;

  private static final int LOOSEST = 2;

  private LastDigits() {}

  static Optional<Cause> find(Evidence evidence) throws IOException {
    if (evidence.problem().games().isPresent()
        || !(evidence.problem().checker() instanceof LineChecker)) {
      return Optional.empty();
    }
    int digits = Integer.MAX_VALUE;
    try (InputStream answer = evidence.data().answer().open();
        InputStream output = evidence.output().open()) {
      StreamTokenizer expected = words(answer);
      StreamTokenizer actual = words(output);
      while (expected.nextToken() == actual.nextToken()
          && expected.ttype != TT_EOF
          && digits >= LOOSEST) {
        digits = Math.min(digits, agreeingDigits(expected.sval, actual.sval));
      }
      return digits < LOOSEST || digits > USUAL || expected.ttype != actual.ttype
          ? Optional.empty()
          : Optional.of(new Cause.Rounding(digits));
    }
  }

  /** A Scanner would take quadratic time on one long word. */
  private static StreamTokenizer words(InputStream in) {
    StreamTokenizer words =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(in, UTF_8)));
    words.resetSyntax();
    words.whitespaceChars(0, ' ');
    words.wordChars(' ' + 1, 0xff);
    return words;
  }

  /**
   * The exponent of the tightest usual tolerance that admits it; 0 if rounding cannot explain it.
   */
  private static int agreeingDigits(String expected, String actual) {
    if (expected.equals(actual)) {
      return Integer.MAX_VALUE;
    } else if (!DECIMAL.matcher(expected).matches()
        || !DECIMAL.matcher(actual).matches()
        || !(expected + actual).contains(".")) {
      return 0;
    }
    BigDecimal answer = new BigDecimal(expected);
    BigDecimal printed = new BigDecimal(actual);
    BigDecimal error = answer.subtract(printed).abs();
    int digits = USUAL;
    while (digits > 0
        && error.compareTo(answer.abs().max(BigDecimal.ONE).movePointLeft(digits)) > 0) {
      digits--;
    }
    int places = Math.min(answer.scale(), printed.scale());
    boolean lastDigit = places > 0 && error.compareTo(BigDecimal.ONE.movePointLeft(places)) <= 0;
    return lastDigit || digits == USUAL ? digits : 0;
  }
}

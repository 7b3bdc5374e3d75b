package grundy.engine.diagnosis;

import grundy.engine.rewrite.ExactRewriter.Site;
import grundy.engine.run.child.Trace.Slip;
import grundy.io.Words;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * An operation that Java did otherwise than its source seems to say.
 *
 * @param sourceLine the text of the site's line
 * @param values what the trace told: the operands, or the value and its type, and then the result
 */
public record JavaSlip(Slip slip, String file, Site site, String sourceLine, List<String> values)
    implements Cause {
  private static final int MAX_QUOTE = 70;
  private static final Pattern DELIBERATE =
      Pattern.compile("(?i)hash|seed|rand|rng|mix|crc|checksum|scramble");

  /** In words[i >> 6] |= 1L << i, the shift is meant to be taken modulo the width. */
  private static final Pattern WORD_OF_A_BIT_SET = Pattern.compile("\\[[^\\]]*(>>|/)");

  private static final Pattern COMPARING = Pattern.compile("compare(To)?|lambda\\$.*");
  private static final Map<Character, String> TYPES =
      Map.of(
          'B', "byte", 'C', "char", 'S', "short", 'I', "int", 'J', "long", 'F', "float", 'D',
          "double");

  /** Whether such code is often meant, so that a small answer could come right by chance. */
  public boolean mayBeMeant() {
    return slip == Slip.REMAINDER
        || (slip == Slip.SHIFT && WORD_OF_A_BIT_SET.matcher(sourceLine).find())
        || DELIBERATE.matcher(site.className() + " " + site.method() + " " + sourceLine).find();
  }

  @Override
  public String kind() {
    return Cause.kindOf(slip.name());
  }

  @Override
  public String words() {
    return file + ":" + site.line() + ": " + withoutPlace();
  }

  public String withoutPlace() {
    String type = TYPES.getOrDefault(site.type(), "");
    String wider = site.type() == 'J' ? "`BigInteger`" : "`long`";
    String left = grouped(values.get(0));
    String result = grouped(values.get(2));
    return statement()
        + switch (slip) {
          case OVERFLOW ->
              " passed %s (%s became %s); %s."
                  .formatted(limit(), operation(), result, cureOfOverflow(wider));
          case CAST ->
              " cut %s to %s, since it does not fit `%s`; keep it in %s."
                  .formatted(left, result, type, wider);
          case PRECISION ->
              " rounded %s to %s, since a `%s` has too few digits; calculate with whole numbers."
                  .formatted(left, result, type);
          case IDENTITY ->
              " took two equal %s objects (%s) for different, since `==` asks whether they are one object; use `equals`."
                  .formatted(values.get(1), Words.abridge(values.get(0), MAX_QUOTE));
          case SHIFT ->
              " shifted %s by %s, which Java takes modulo %s; shift a %s."
                  .formatted(
                      site.type() == 'J' ? "a `long`" : "an `int`",
                      values.get(1),
                      site.type() == 'J' ? 64 : 32,
                      wider);
          case REMAINDER ->
              " gave a negative remainder (%s is %s); use `Math.floorMod`."
                  .formatted(operation(), result);
          case SECOND_READER ->
              " makes a second reader on `System.in`, and the first has already taken the input;"
                  + " make one, and use it everywhere.";
        };
  }

  private String cureOfOverflow(String wider) {
    if (site.sign().equals("-")
        && COMPARING.matcher(site.method()).matches()
        && (site.method() + sourceLine).matches("(?i).*(compar|sort|queue|tree).*")) {
      return "compare with `" + (site.type() == 'J' ? "Long" : "Integer") + ".compare`";
    }
    boolean product = site.sign().equals("*") || site.sign().equals("<<");
    return !product
        ? "use " + wider
        : site.type() == 'J'
            ? "use `BigInteger`, or take any remainder earlier"
            : "make an operand `long`";
  }

  private String limit() {
    boolean wide = site.type() == 'J';
    boolean negative = values.get(0).startsWith("-");
    boolean below =
        switch (site.sign()) {
          case "*" -> negative != values.get(1).startsWith("-");
          case "abs" -> false;
          default -> negative && !values.get(1).equals("0");
        };
    long most = wide ? Long.MAX_VALUE : Integer.MAX_VALUE;
    return Words.number(below ? -most - 1 : most);
  }

  private String operation() {
    String sign = site.sign().equals("sum") ? "+" : site.sign();
    return values.get(1).equals("0")
        ? sign + "(" + grouped(values.get(0)) + ")"
        : grouped(values.get(0)) + " " + sign + " " + grouped(values.get(1));
  }

  private static String grouped(String number) {
    return number.matches("-?\\d+")
        ? String.format(Locale.ROOT, "%,d", new BigInteger(number))
        : number;
  }

  /** The one statement of the line that has the sign, or else the whole line. */
  private String statement() {
    String code = sourceLine.replaceAll("(^|\\s)//.*", "").strip();
    String plain = Pattern.quote(site.sign());
    // A loop's i++ is seldom the addition that is meant.
    String sign =
        site.sign().equals("=") ? "[=!]=" : "(?<!" + plain + ")" + plain + "(?!" + plain + ")";
    List<String> candidates =
        Pattern.compile("[;{}]")
            .splitAsStream(code.replaceAll("for ?\\(([^;]*;[^;]*;[^()]*)\\)", "$1;"))
            .map(String::strip)
            .filter(Pattern.compile(sign).asPredicate())
            .filter(part -> !part.isEmpty())
            .toList();
    String quoted =
        candidates.size() == 1 && !code.matches(".*\"[^\"]*[;{}][^\"]*\".*")
            ? candidates.get(0)
            : code;
    return "`" + Words.abridge(quoted, MAX_QUOTE) + "`";
  }
}

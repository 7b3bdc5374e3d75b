package grundy.formats;

import grundy.formats.files.ProblemFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * The one rule that pairs files in every layout: an answer's path is its input's, with a word for
 * input changed into a word for output. So in/1 goes with out/1, sum.in.1 with sum.out.1, and
 * A_input0.txt with A_output0.txt. A bare number stands for NUMBER.in, as in Polygon.
 */
final class CaseNames {
  private static final List<String> INPUT_WORDS = List.of("in", "inp", "input", "inputs", "i");

  /** Of two answers to one input, that with the earlier word counts. */
  private static final List<String> ANSWER_WORDS =
      List.of(
          "ans",
          "answer",
          "answers",
          "a",
          "expected",
          "expect",
          "out",
          "output",
          "outputs",
          "ok",
          "o",
          "sol");

  private static final Pattern PART = Pattern.compile("[a-z]+|\\d+");
  private static final Pattern DATA_ENDING = Pattern.compile("|\\d+|txt|dat|data|csv|json");

  /** As sum.in.1a, sum.in2 and sum.i01. */
  static final Pattern NUMBERED_ENDING =
      Pattern.compile(".*\\.(in\\.(?!7z)|in|i(?=\\d\\d))\\d+([a-z]|[-_]\\d+)?");

  private static final Pattern INNER_WORD =
      Pattern.compile("(?<=[a-z])(?=(Input|Output|Answer)(?![a-z]))");

  private static final int WIDEST_NUMBER = 20;

  private CaseNames() {}

  /** Paths that may pair have one key: it ignores those words, letter case and a number's width. */
  static String key(String file) {
    return PART.matcher(loose(spelt(file))).replaceAll(part -> isWord(part.group()) ? "*" : "$0");
  }

  /** In lower case, with every number at one width, so that it also sorts as a person would. */
  static String loose(String name) {
    return PART.matcher(ProblemFolder.plain(name))
        .replaceAll(
            part ->
                Character.isDigit(part.group().charAt(0))
                    ? "0".repeat(Math.max(0, WIDEST_NUMBER - part.group().length())) + "$0"
                    : "$0");
  }

  static boolean mayBeInput(String file) {
    List<String> folders =
        new ArrayList<>(List.of(ProblemFolder.parentOf(spelt(file)).split("/", -1)));
    folders.removeIf(name -> !isWord(name) || name.length() == 1);
    boolean amongAnswers =
        !folders.isEmpty() && ANSWER_WORDS.contains(folders.get(folders.size() - 1));
    return INPUT_WORDS.contains(ending(file))
        || NUMBERED_ENDING.matcher(spelt(file)).matches()
        || (DATA_ENDING.matcher(ending(file)).matches()
            && !amongAnswers
            && words(file).stream().anyMatch(INPUT_WORDS::contains));
  }

  /**
   * How well a file of the same key answers an input; less is better, and nothing means not at all.
   * Endings that say which is which come first, then the same spelling of numbers, then a change of
   * folder, then the word.
   */
  static OptionalInt rank(String input, String answer) {
    List<String> from = words(input);
    List<String> to = words(answer);
    int word = -1;
    for (int at = 0; at < from.size(); at++) {
      if (!from.get(at).equals(to.get(at))) {
        // A lone a is an answer only as an ending.
        boolean letter =
            to.get(at).equals("a") && !(at == to.size() - 1 && ending(answer).equals("a"));
        if (!INPUT_WORDS.contains(from.get(at)) || !ANSWER_WORDS.contains(to.get(at)) || letter) {
          return OptionalInt.empty();
        }
        word = ANSWER_WORDS.indexOf(to.get(at));
      }
    }
    boolean moved = !ProblemFolder.parentOf(input).equals(ProblemFolder.parentOf(answer));
    boolean endsAsInput = INPUT_WORDS.contains(ending(answer));
    if (word < 0 || (endsAsInput && !moved)) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(
        (endsAsInput || isBareData(ProblemFolder.plain(input)) ? 400 : 0)
            + (exact(input).equals(exact(answer)) ? 0 : 200)
            + (moved ? 0 : 100)
            + word);
  }

  /** What inputs of one layout have in common. */
  static String layout(String input) {
    return ProblemFolder.parentOf(input)
        + " "
        + words(input).stream().filter(INPUT_WORDS::contains).distinct().toList()
        + " "
        + isBareNumber(input)
        + isDoubtful(input);
  }

  /** Names such as scores.dat and myInput.txt are often those of other things than cases. */
  static boolean isDoubtful(String file) {
    return isBareData(ProblemFolder.plain(file))
        || (INNER_WORD.matcher(file).find()
            && PART.matcher(ProblemFolder.plain(file))
                .results()
                .noneMatch(part -> isWord(part.group())));
  }

  /** The likeliest name for an input's answer. */
  static String answerTo(String input) {
    String home = ProblemFolder.parentOf(input);
    String moved = home.replaceFirst("(?i)(?<![^/])in(puts?|)$", "out$1");
    String base = ProblemFolder.baseOf(input);
    if (isBareNumber(input) && moved.equals(home)) {
      return input + ".a";
    } else if (ending(input).equals("in")) {
      return ProblemFolder.join(
          moved, ProblemFolder.stemOf(base) + (moved.equals(home) ? ".ans" : ".out"));
    }
    return ProblemFolder.join(
        moved, base.replaceFirst("(?i)(?<![a-z])(?:in(put|)|i)(?![a-z])", "out$1"));
  }

  /** The name of an input's case. */
  static String caseOf(String input) {
    return input.replaceFirst("(?i)(?<=[^/])\\.(in|inp|txt)(\\.txt)?$", "");
  }

  private static boolean isBareNumber(String file) {
    return ProblemFolder.baseOf(file).matches("\\d+")
        && Stream.of(ProblemFolder.plain(file).split("/", -1))
            .noneMatch(name -> name.length() > 1 && isWord(name));
  }

  private static String spelt(String file) {
    String plain = ProblemFolder.plain(INNER_WORD.matcher(file).replaceAll("_"));
    return isBareNumber(file)
        ? plain + ".in"
        : isBareData(plain) ? plain.replaceFirst("dat$", "in") : plain;
  }

  /** As sum.dat, whose answer is sum.out. */
  private static boolean isBareData(String plain) {
    return plain.endsWith(".dat")
        && PART.matcher(plain)
            .results()
            .map(MatchResult::group)
            .noneMatch(part -> part.length() > 1 && isWord(part));
  }

  private static String ending(String file) {
    return FilenameUtils.getExtension(ProblemFolder.baseOf(spelt(file)).replace(':', '-'));
  }

  private static List<String> words(String file) {
    return parts(file).filter(CaseNames::isWord).toList();
  }

  private static List<String> exact(String file) {
    return parts(file).filter(part -> !isWord(part)).toList();
  }

  private static Stream<String> parts(String file) {
    return PART.matcher(spelt(file)).results().map(MatchResult::group);
  }

  private static boolean isWord(String part) {
    return INPUT_WORDS.contains(part) || ANSWER_WORDS.contains(part);
  }
}

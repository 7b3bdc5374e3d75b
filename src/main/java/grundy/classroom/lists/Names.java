package grundy.classroom.lists;

import static java.util.stream.Collectors.toSet;

import java.text.Normalizer;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** People's names and ids, as different lists spell them. */
public final class Names {
  private static final Pattern ACCENTS = Pattern.compile("(?<=[\\p{IsLatin}\\p{IsGreek}])\\p{M}+");
  private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{M}\\d]+");
  private static final Pattern SURNAME_FIRST = Pattern.compile("([^,]+), *([^,]+)(,.*)?");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");

  private static final Pattern EMAIL = Pattern.compile("[^@\\s]+@[^@\\s]+");

  /** A word that lost a letter to a spreadsheet's code page. */
  private static final Pattern DAMAGED_WORD =
      Pattern.compile(
          "(?<![\\p{L}\\p{M}\\d])[\\p{L}\\p{M}\\d]*+[?\\uFFFD][\\p{L}\\p{M}\\d?\\uFFFD]*+");

  private Names() {}

  /** The words in lower case, without accents or punctuation, and one space apart. */
  static String plain(String text) {
    String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    return NO_WORD
        .matcher(Normalizer.normalize(bare, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
        .replaceAll(" ")
        .strip();
  }

  /** The plain words of a name that can be compared, in any order. O'Hara is one. */
  public static Set<String> words(String name) {
    String whole = DAMAGED_WORD.matcher(name.replaceAll("['’]", "")).replaceAll("");
    return NO_WORD.splitAsStream(plain(whole)).filter(word -> !word.isEmpty()).collect(toSet());
  }

  public static boolean shareAWord(String one, String other) {
    return !Collections.disjoint(words(one), words(other));
  }

  /** Its plain letters alone, as Canvas runs a name together. */
  public static String letters(String name) {
    return plain(name).replaceAll("[ \\d]", "");
  }

  /** Canvas makes one when a teacher tries a course out. */
  public static boolean isTestStudent(String name) {
    return plain(name).matches("student test|test student");
  }

  public static boolean isEmail(String text) {
    return EMAIL.matcher(text).matches();
  }

  /** "Lee, Ann" as "Ann Lee". */
  static String givenNameFirst(String name) {
    return SURNAME_FIRST.matcher(name).replaceFirst("$2 $1$3");
  }

  /** Equal for two spellings of an id or an address. A spreadsheet drops a number's first zeros. */
  public static String plainId(String id) {
    return LEADING_ZEROS.matcher(id.toLowerCase(Locale.ROOT)).replaceFirst("");
  }

  static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }
}

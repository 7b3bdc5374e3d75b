package grundy.classroom.lists;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** People's names and ids, as different lists spell them. */
final class Names {
  private static final Pattern ACCENTS = Pattern.compile("(?<=[\\p{IsLatin}\\p{IsGreek}])\\p{M}+");
  private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\p{M}\\d]+");
  private static final Pattern SURNAME_FIRST = Pattern.compile("([^,]+), *([^,]+)(,.*)?");
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");

  private Names() {}

  /** The words in lower case, without accents or punctuation, and one space apart. */
  static String plain(String text) {
    String bare = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    return NO_WORD
        .matcher(Normalizer.normalize(bare, Normalizer.Form.NFC).toLowerCase(Locale.ROOT))
        .replaceAll(" ")
        .strip();
  }

  /** "Lee, Ann" as "Ann Lee". */
  static String givenNameFirst(String name) {
    return SURNAME_FIRST.matcher(name).replaceFirst("$2 $1$3");
  }

  /** Equal for two spellings of an id or an address. A spreadsheet drops a number's first zeros. */
  static String plainId(String id) {
    return LEADING_ZEROS.matcher(id.toLowerCase(Locale.ROOT)).replaceFirst("");
  }

  static boolean hasLetter(String text) {
    return text.codePoints().anyMatch(Character::isLetter);
  }
}

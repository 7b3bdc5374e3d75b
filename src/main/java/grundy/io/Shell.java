package grundy.io;

import java.util.ArrayList;
import java.util.List;

/** Writes commands that a POSIX shell reads back as the same words. */
public final class Shell {
  private Shell() {}

  public static String command(List<String> words) {
    List<String> quoted = new ArrayList<>();
    for (String word : words) {
      quoted.add(quote(word));
    }
    return String.join(" ", quoted);
  }

  public static String quote(String word) {
    boolean plain = !word.isEmpty();
    for (int at = 0; at < word.length(); at++) {
      char letter = word.charAt(at);
      plain &= Character.isLetterOrDigit(letter) || "_-./:,+@=".indexOf(letter) >= 0;
    }
    return plain ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

package grundy.cli.console;

/** Keeps the password of a misplaced broker's address out of error messages. */
public final class Passwords {
  public static final String BROKER = "--broker";

  private Passwords() {}

  /** The words, with no password left in an address that is not the value of --broker. */
  public static String[] onlyForBroker(String[] words) {
    String[] safe = words.clone();
    for (int at = 0; at < words.length; at++) {
      boolean wanted =
          words[at].startsWith(BROKER + "=") || (at > 0 && words[at - 1].equals(BROKER));
      if (!wanted && words[at].contains("://") && !words[at].startsWith("http")) {
        safe[at] = hiddenIn(words[at]);
      }
    }
    return safe;
  }

  /** The message, without the password of any of the words that it quotes. */
  public static String hiddenIn(String message, String[] words) {
    String safe = message;
    for (String word : words) {
      // An option's value may be quoted without its name.
      String value = word.replaceFirst("^-[\\w-]+=", "");
      safe = safe.replace(value, hiddenIn(value));
    }
    return safe;
  }

  private static String hiddenIn(String word) {
    return word.replaceFirst("(?s)^(.*?://[^:]*:|[^:]*:(?!//)).*@", "$1***@");
  }
}

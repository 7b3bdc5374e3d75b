package grundy.view.html;

import java.util.Map;

/** An error as a page words it: the reader has no command line to add a flag to. */
public final class PageWords {
  private static final Map<String, String> IN_PLACE_OF =
      Map.of(
          ",? or pass --encoding NAME", "",
          "name it with --checker or as", "name it as",
          "--(\\w+)( would not be used, .*; )drop the flag",
              "the server's $1$2start the server without it");

  private PageWords() {}

  public static String of(String error) {
    String words = error;
    for (Map.Entry<String, String> phrase : IN_PLACE_OF.entrySet()) {
      words = words.replaceAll(phrase.getKey(), phrase.getValue());
    }
    return words;
  }
}

package grundy.engine.compile.worker;

import grundy.io.Words;
import java.util.Collection;

/** Puts the user's names into a sentence, however many there are. */
final class Sentences {
  private static final int LONGEST_LIST = 300;

  private Sentences() {}

  static String list(Collection<String> names) {
    return Words.abridge(String.join(", ", names), LONGEST_LIST);
  }
}

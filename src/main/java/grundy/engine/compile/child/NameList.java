package grundy.engine.compile.child;

import grundy.io.Words;
import java.util.Collection;

/** Puts the user's names into a sentence, however many there are. */
final class NameList {
  private static final int MAX_LIST_LENGTH = 300;

  private NameList() {}

  static String of(Collection<String> names) {
    return Words.abridge(String.join(", ", names), MAX_LIST_LENGTH);
  }
}

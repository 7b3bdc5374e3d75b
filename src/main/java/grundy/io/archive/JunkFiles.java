package grundy.io.archive;

import java.util.Locale;
import java.util.Set;

/** What archivers, editors and compilers leave among the files that a person meant to send. */
public final class JunkFiles {
  private static final Set<String> NAMES = Set.of("__macosx", "thumbs.db", "desktop.ini");

  private JunkFiles() {}

  /** Whether a name or a relative path, with {@code /} between its parts, is or lies in junk. */
  public static boolean is(String path) {
    for (String part : path.toLowerCase(Locale.ROOT).split("/", -1)) {
      if (NAMES.contains(part)
          || part.startsWith(".")
          || part.startsWith("~$")
          || part.endsWith("~")
          || part.endsWith(".class")
          || (part.startsWith("#") && part.endsWith("#"))) {
        return true;
      }
    }
    return false;
  }
}

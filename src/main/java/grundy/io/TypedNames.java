package grundy.io;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Forgiving comparison of the names that people type. */
public final class TypedNames {
  private static final int MAX_SUGGESTIONS = 3;

  private TypedNames() {}

  /** A name's letters and digits, in lower case and without accents. */
  public static String key(String name) {
    // The normalizer's tables are slow to load, and ASCII does not need them.
    String split =
        name.matches("\\p{ASCII}*") ? name : Normalizer.normalize(name, Normalizer.Form.NFD);
    return split.replaceAll("[^\\p{L}\\p{Nd}]", "").toLowerCase(Locale.ROOT);
  }

  /** "unknown problem "nim" (did you mean nim-game, misere-nim or poker-nim?)". */
  public static String unknown(String kind, String typed, List<String> known) {
    String shown = Words.abridge(typed, 80);
    List<String> near = near(shown, known);
    String message = "unknown " + kind + " \"" + shown + '"';
    if (near.isEmpty()) {
      return message;
    }
    String others = String.join(", ", near.subList(0, near.size() - 1));
    String last = near.get(near.size() - 1);
    return message + " (did you mean " + (others.isEmpty() ? "" : others + " or ") + last + "?)";
  }

  /** The few known names that are most like the typed one, the nearest first. */
  public static List<String> near(String typed, List<String> known) {
    String key = key(typed);
    return known.stream()
        .filter(name -> isNear(key, key(name)))
        .sorted(Comparator.comparingInt(name -> distance(key, key(name))))
        .limit(MAX_SUGGESTIONS)
        .toList();
  }

  private static boolean isNear(String typed, String name) {
    return (Math.min(typed.length(), name.length()) >= 3
            && (name.contains(typed) || typed.contains(name)))
        || distance(typed, name) <= Math.max(2, typed.length() / 3);
  }

  /** The fewest insertions, deletions and changes of a letter that turn one into the other. */
  private static int distance(String one, String other) {
    int[] row = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 1; i <= one.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= other.length(); j++) {
        int changed = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[other.length()];
  }
}

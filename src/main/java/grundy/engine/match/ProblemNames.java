package grundy.engine.match;

import grundy.io.Words;
import grundy.problem.Problem;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which problem the name of a file, class, package or folder speaks of. */
public final class ProblemNames {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile(
          "[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})"
              + "|(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)");
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?:^| )(?:q|p|question|problem|prob|task|part|ex|exercise) (\\d{1,2}|[a-z])(?: |$)");
  private static final Set<String> FILLERS = Set.of("a", "the", "of", "game");

  private final Map<String, Set<String>> idsByKey = new HashMap<>();

  /** Only a problem that was {@code set} is known by a short name too, such as Nim. */
  public ProblemNames(List<Problem> set, List<Problem> others) {
    for (Problem problem : set) {
      add(problem, true);
    }
    for (Problem problem : others) {
      add(problem, false);
    }
  }

  private void add(Problem problem, boolean shortToo) {
    for (String name : List.of(problem.name(), problem.title())) {
      List<String> words = words(name);
      List<String> telling = words.stream().filter(word -> !FILLERS.contains(word)).toList();
      for (List<String> key : shortToo ? List.of(words, telling) : List.of(words)) {
        idsByKey.computeIfAbsent(String.join("", key), unused -> new HashSet<>()).add(problem.id());
      }
    }
  }

  /** The ids of the problems with the longest name in any of these, so MisereNim is not Nim. */
  Set<String> idsIn(List<String> names) {
    String longest = "";
    for (String name : names) {
      List<String> words = words(Words.abridge(name, 200));
      for (int from = 0; from < words.size(); from++) {
        for (int to = from + 1; to <= words.size(); to++) {
          String key = String.join("", words.subList(from, to));
          longest = key.length() > longest.length() && idsByKey.containsKey(key) ? key : longest;
        }
      }
    }
    return longest.isEmpty() ? Set.of() : idsByKey.getOrDefault(longest, Set.of());
  }

  /** Whether the name is a problem's, or a number such as q2, and nothing more. */
  public boolean isProblem(String name) {
    List<String> words = words(name);
    return idsByKey.containsKey(String.join("", words))
        || (words.size() == 2 && position(name) > 0 && !words.get(0).equals("p"));
  }

  /** 2 for q2, Task02 or ProblemB; otherwise 0. */
  public static int position(String name) {
    Matcher numbered = NUMBERED.matcher(String.join(" ", words(name)));
    if (!numbered.find()) {
      return 0;
    }
    char first = numbered.group(1).charAt(0);
    return first >= 'a' ? first - 'a' + 1 : Integer.parseInt(numbered.group(1));
  }

  /** In lower case and without accents. */
  public static List<String> words(String name) {
    String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    return BETWEEN_WORDS
        .splitAsStream(plain)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }
}

package grundy.formats;

import grundy.formats.files.Settings;
import grundy.io.Words;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code forbid}. A misspelt name would forbid nothing, so it is the author's error. */
final class ForbiddenNames {
  private static final String KEY = "forbid";
  private static final int MOST = 200;

  private ForbiddenNames() {}

  /** In order, as a source would write them: java.util.Map.Entry, java.util.Arrays.sort. */
  static List<String> read(Settings settings) {
    List<String> names =
        settings.words(KEY).orElse(List.of()).stream()
            .map(word -> word.replaceFirst("(\\(\\))?,?$", "").replaceAll("::|[#$]", "."))
            .distinct()
            .sorted()
            .toList();
    if (names.size() > MOST) {
      throw settings.refusal(KEY, "forbid takes at most " + MOST + " names; list whole classes");
    }
    for (String name : names) {
      if (!name.matches("(javax?|jdk)\\.[\\w.]{1,200}") || !exists(name)) {
        throw settings.refusal(
            KEY,
            "the JDK has no class or method "
                + Words.abridge(name, 80)
                + "; write one in full, such as java.util.TreeMap or java.util.Arrays.sort");
      }
    }
    return names;
  }

  private static boolean exists(String name) {
    int dot = name.lastIndexOf('.');
    return type(name).isPresent()
        || type(name.substring(0, dot)).stream()
            .flatMap(type -> Stream.<Member[]>of(type.getMethods(), type.getFields()))
            .flatMap(Stream::of)
            .anyMatch(member -> member.getName().equals(name.substring(dot + 1)));
  }

  private static Optional<Class<?>> type(String name) {
    int dot = name.lastIndexOf('.');
    try {
      Class<?> type = Class.forName(name, false, ClassLoader.getPlatformClassLoader());
      return Optional.<Class<?>>of(type).filter(found -> Modifier.isPublic(found.getModifiers()));
    } catch (ClassNotFoundException e) {
      return dot < 0
          ? Optional.empty()
          : type(name.substring(0, dot) + "$" + name.substring(dot + 1));
    }
  }
}

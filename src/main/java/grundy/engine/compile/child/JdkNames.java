package grundy.engine.compile.child;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Knows the import for a simple name, among those that HackerRank's templates import. */
final class JdkNames {
  private static final List<String> PACKAGES =
      List.of(
          "java.util",
          "java.io",
          "java.math",
          "java.util.stream",
          "java.util.function",
          "java.util.regex",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.text",
          "java.security",
          "java.nio.file",
          "java.nio.charset");

  private JdkNames() {}

  /** What follows the word {@code import}, such as {@code java.util.List}. */
  static Optional<String> importFor(String simpleName) {
    if (simpleName.isEmpty()) {
      return Optional.empty();
    }
    if (Character.isLowerCase(simpleName.charAt(0))) {
      boolean collector =
          Arrays.stream(Collectors.class.getMethods())
              .anyMatch(
                  method ->
                      Modifier.isStatic(method.getModifiers())
                          && method.getName().equals(simpleName));
      return collector
          ? Optional.of("static java.util.stream.Collectors." + simpleName)
          : Optional.empty();
    }
    for (String packageName : PACKAGES) {
      Class<?> type = Class.forName(Object.class.getModule(), packageName + "." + simpleName);
      if (type != null && Modifier.isPublic(type.getModifiers())) {
        return Optional.of(type.getName());
      }
    }
    return Optional.empty();
  }
}

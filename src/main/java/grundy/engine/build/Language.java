package grundy.engine.build;

import java.util.List;
import java.util.stream.Stream;

/** The languages in which a package's programs can be built and run. */
public enum Language {
  JAVA(List.of(".java")),
  CPP(List.of(".cc", ".cpp", ".cxx", ".c++", ".C")),
  C(List.of(".c")),
  PYTHON(List.of(".py", ".py3"));

  // List.of is immutable.
  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> endings;

  Language(List<String> endings) {
    this.endings = endings;
  }

  public static boolean isAnySource(String name) {
    return Stream.of(values()).anyMatch(each -> each.isSource(name));
  }

  public boolean isSource(String name) {
    return endings.stream().anyMatch(name::endsWith);
  }
}

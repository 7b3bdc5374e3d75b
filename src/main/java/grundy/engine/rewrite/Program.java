package grundy.engine.rewrite;

import java.util.Map;

/**
 * Compiled code, ready to run.
 *
 * @param classes class files by binary name, such as {@code games.Nim$Pile}
 * @param mainClass started as the JDK's launcher would start it; it need not be public
 * @param resources what {@code getResource} finds, by relative path
 */
public record Program(
    Map<String, byte[]> classes, String mainClass, Map<String, byte[]> resources) {
  public Program(Map<String, byte[]> classes, String mainClass) {
    this(classes, mainClass, Map.of());
  }

  Program withClasses(Map<String, byte[]> rewritten) {
    return new Program(rewritten, mainClass, resources);
  }
}

package grundy.engine.run;

import java.util.Map;

/**
 * Compiled code, ready to run.
 *
 * @param classes class files by binary name, such as {@code games.Nim$Pile}
 * @param mainClass started as the JDK's launcher would start it; it need not be public
 */
public record Program(Map<String, byte[]> classes, String mainClass) {}

package grundy.engine.run;

import grundy.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A program in any language that is not a submission, such as a validator or its compiler.
 *
 * @param home a folder from {@link Toolbox#install}, in which the command starts
 */
public record Tool(Path home, List<String> command) {
  /** For class files that lie in {@code home}. */
  public static Tool java(Path home, String mainClass, Limits limits) {
    return new Tool(
        home,
        List.of(
            Subprocess.java().toString(),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-CreateCoredumpOnCrash",
            "-Xmx" + limits.memoryMib() + "m",
            "-Xss" + RunLimits.STACK_MIB + "m",
            "-XX:StackReservedPages=0",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-cp",
            ".",
            mainClass));
  }

  /** A JVM's limit is on its heap, and any other program's on all that it holds. */
  boolean isJvm() {
    return command.contains(Subprocess.java().toString());
  }

  public Tool with(List<String> arguments) {
    List<String> whole = new ArrayList<>(command);
    whole.addAll(arguments);
    return new Tool(home, whole);
  }
}

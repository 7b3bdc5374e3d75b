package grundy.engine.run;

import grundy.engine.process.Subprocess;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command in a folder of a {@link Toolbox}: a program in C, C++ or Python, a script, a compiler,
 * or a package's Java program. It sees the system's programs and libraries.
 */
public final class Tool extends Executable {
  private final Toolbox toolbox;
  private final Path home;
  private final List<String> command;

  /** {@code home} is from {@link Toolbox#install}. */
  public Tool(Toolbox toolbox, String name, Path home, List<String> command) {
    super(toolbox.machine, name);
    this.toolbox = toolbox;
    this.home = home;
    this.command = command;
  }

  /** For class files that lie in {@code home}. */
  public static Tool java(Toolbox toolbox, String name, Path home, String mainClass) {
    return new Tool(
        toolbox,
        name,
        home,
        List.of(
            Subprocess.java().toString(),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-CreateCoredumpOnCrash",
            "-Xss" + RunLimits.STACK_MIB + "m",
            "-XX:StackReservedPages=0",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-cp",
            home.toString(),
            mainClass));
  }

  /** A folder for one run or several, in which the caller can put files and read them back. */
  public ToolRun newRun(Limits limits) throws IOException, InterruptedException {
    return toolbox.newRun(this, limits, ToolCall.Place.HOME);
  }

  /** Runs a compiler or a script, which may change its home. */
  public RunFacts build(Limits limits) throws IOException, InterruptedException {
    try (ToolRun run = toolbox.newRun(this, limits, ToolCall.Place.WRITABLE_HOME)) {
      return run.run(List.of(), Bytes.of(""));
    }
  }

  @Override
  ActiveRun start(Bytes input, CaseSetup setup, RunFolder.@Nullable Pipes pipes, Limits limits)
      throws IOException, InterruptedException {
    // Its home is shared with other runs, so a case's files go elsewhere.
    ToolRun run =
        toolbox.newRun(
            this,
            limits,
            setup.files().isEmpty() && !setup.named().any()
                ? ToolCall.Place.HOME
                : ToolCall.Place.SCRATCH);
    try {
      for (Map.Entry<String, Bytes> file : setup.filesWith(input).entrySet()) {
        run.put(file.getKey(), file.getValue());
      }
      return run.start(setup, input, pipes);
    } catch (IOException | RuntimeException e) {
      run.close();
      throw e;
    }
  }

  Path home() {
    return home;
  }

  /** A JVM's limit is on its heap, and any other program's on all that it holds. */
  boolean isJvm() {
    return command.get(0).equals(Subprocess.java().toString());
  }

  List<String> command(List<String> arguments, Limits limits) {
    List<String> whole = new ArrayList<>(command);
    if (isJvm()) {
      whole.add(1, "-Xmx" + limits.memoryMib() + "m");
    }
    whole.addAll(arguments);
    return whole;
  }
}

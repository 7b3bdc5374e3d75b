package grundy.engine.run;

import grundy.engine.process.CommandSpec;
import grundy.engine.process.Subprocess;
import grundy.engine.run.child.Child;
import grundy.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The command line and the environment of a JVM that runs a submission. */
final class JavaCommand {
  private static final int YOUNG_MIB = 32;

  /**
   * Most runs end before compiling the JDK's start-up code pays. With these, a short run takes
   * about a seventh less CPU time, and one of a second no more.
   */
  private static final List<String> PATIENT_COMPILERS =
      List.of(
          "-XX:Tier3InvocationThreshold=1500",
          "-XX:Tier3MinInvocationThreshold=700",
          "-XX:Tier3CompileThreshold=8000",
          "-XX:Tier4InvocationThreshold=50000",
          "-XX:Tier4MinInvocationThreshold=6000",
          "-XX:Tier4CompileThreshold=150000",
          "-XX:Tier4BackEdgeThreshold=200000");

  private JavaCommand() {}

  static CommandSpec of(RunFolder.View view, Path workingFolder, Limits limits, JvmKind kind) {
    List<String> command = new ArrayList<>();
    command.add(Subprocess.java().toString());
    command.addAll(Subprocess.QUICK_START);
    command.addAll(memoryOptions(limits.memoryMib(), SharingPolicy.stackMib(kind, limits)));
    command.addAll(
        List.of(
            // The JVM's own messages go to a log, which is also where running out of heap shows.
            "-Xlog:disable",
            "-XX:-DisplayVMOutput",
            "-XX:+LogVMOutput",
            "-XX:LogFile=" + view.log(),
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-XX:-CreateCoredumpOnCrash",
            // A hot exception would lose its stack trace, and with it the user's line.
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC",
            "-Djava.awt.headless=true",
            "-Djava.io.tmpdir=" + view.scratch(),
            "-DONLINE_JUDGE=true"));
    // The compiler threads' time is charged, so it must not grow with the cores.
    command.addAll(
        kind == JvmKind.SHARED_QUICK
            ? List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:CICompilerCount=1",
                "-XX:-BytecodeVerificationRemote")
            : List.of("-XX:CICompilerCount=2"));
    command.addAll(kind == JvmKind.FRESH ? PATIENT_COMPILERS : List.of());
    if (view.archived()) {
      command.add("-XX:SharedArchiveFile=" + view.child().resolve(Workspace.ARCHIVE_FILE));
      command.add("-XX:+VerifySharedSpaces");
    }
    command.addAll(List.of("-cp", view.child().toString(), Child.class.getName()));
    command.add(view.folder().toString());
    return CommandSpec.of(
        command,
        Map.of("OUTPUT_PATH", view.outputPath().toString(), "ONLINE_JUDGE", "true"),
        workingFolder);
  }

  private static List<String> memoryOptions(int heapMib, int stackMib) {
    return List.of(
        "-XX:+UseSerialGC",
        "-Xmx" + heapMib + "m",
        "-Xms" + Math.min(heapMib, 4 * YOUNG_MIB) + "m",
        // A small young generation leaves room for one array of nearly the whole limit.
        "-Xmn" + Math.min(YOUNG_MIB, heapMib / 8) + "m",
        "-XX:+ExitOnOutOfMemoryError",
        "-Xss" + stackMib + "m",
        // With reserved pages, overflowing this stack takes seconds and gigabytes.
        "-XX:StackReservedPages=0");
  }
}

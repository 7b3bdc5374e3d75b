package grundy.engine.compile;

import static java.util.concurrent.TimeUnit.SECONDS;

import grundy.engine.compile.Compilation.Failed;
import grundy.engine.process.CommandSpec;
import grundy.engine.process.Subprocess;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CompileLimits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The judge's handle on one compiler JVM. */
final class CompilerJvm {
  /** Named and not referred to, so that the judge never loads the compiler's classes. */
  private static final String MAIN_CLASS = "grundy.engine.compile.child.CompilerMain";

  private static final List<String> JVM_OPTIONS =
      List.of(
          "-Xms64m",
          "-Xmx" + CompileLimits.DEFAULT.memoryMib() + "m",
          "-Xmn40m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:CICompilerCount=1",
          "-XX:-UsePerfData",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:+DisplayVMOutputToStderr",
          "-XX:+SuppressFatalErrorMessage",
          "-XX:-CreateCoredumpOnCrash",
          "-Xlog:disable",
          "-Duser.language=en",
          "-Duser.country=US");

  private static final String ARCHIVE_OPTION = "-XX:SharedArchiveFile=";
  private static final long RECORDING_MILLIS = 60_000;

  private final Subprocess subprocess;
  private final Process process;
  private final Wire wire;
  private final boolean recording;

  CompilerJvm(List<String> wrapper, List<String> extraJvmOptions) {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Subprocess.java().toString());
    command.addAll(Subprocess.QUICK_START);
    command.addAll(JVM_OPTIONS);
    command.addAll(extraJvmOptions);
    command.addAll(
        List.of(
            "-cp",
            String.join(File.pathSeparator, classPath().stream().map(Path::toString).toList()),
            MAIN_CLASS));
    subprocess = Subprocess.startPiped(CommandSpec.of(command));
    process = subprocess.process();
    recording = extraJvmOptions.contains("-XX:AOTMode=record");
    wire = new Wire(process.getInputStream(), process.getOutputStream());
  }

  /** These take the place of the usual options. */
  static List<String> optionsFor(CompileLimits limits) {
    return List.of(
        "-Xms" + limits.memoryMib() / 4 + "m",
        "-Xmx" + limits.memoryMib() + "m",
        "-Xmn" + limits.memoryMib() / 8 + "m",
        "-Dgrundy.compile.cpuMillis=" + limits.cpuMillis());
  }

  /** What it starts from: the class path, and the archive that these options name. */
  static List<Path> ownFiles(List<String> extraJvmOptions) {
    Stream<Path> archive =
        extraJvmOptions.stream()
            .filter(option -> option.startsWith(ARCHIVE_OPTION))
            .map(option -> Path.of(option.substring(ARCHIVE_OPTION.length())).toAbsolutePath());
    return Stream.concat(classPath().stream(), archive).toList();
  }

  private static List<Path> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(entry -> Path.of(entry).toAbsolutePath().normalize())
        .filter(Files::exists)
        .toList();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  void prepare() {
    try {
      wire.writeStay();
    } catch (IOException died) {
      // The next source starts another.
    }
  }

  /** Throws {@link JudgeFaultException} if the JVM dies and the source is not to blame. */
  Wire.Reply compile(Wire.Request request) throws InterruptedException {
    try {
      wire.writeRequest(request);
      return wire.readReply();
    } catch (IOException e) {
      try {
        if (!process.waitFor(5, SECONDS)) {
          throw new JudgeFaultException("the compiler's JVM failed: " + Reasons.of(e), e);
        }
        Submission submission = request.submission();
        return Wire.Reply.of(
            new Failed(blameOnSource(), List.of(), submission.files(), submission.adaptations()));
      } finally {
        kill();
      }
    }
  }

  private String blameOnSource() throws InterruptedException {
    return switch (process.exitValue()) {
      case CompilerExit.OUT_OF_TIME ->
          "The compiler ran out of time on this source. Simplify deeply nested generic calls,"
              + " lambdas or types.";
      case CompilerExit.OUT_OF_MEMORY ->
          "The compiler ran out of memory on this source. Shrink its largest constants, expressions"
              + " or types.";
      case CompilerExit.OUT_OF_STACK ->
          "The compiler overflowed its stack on this source. Split its most deeply nested"
              + " expression or type.";
      case CompilerExit.COMPILER_CRASHED ->
          "The compiler crashed on this source. Write its most unusual construct another way, or"
              + " use another JDK.";
      case CompilerExit.TOO_MUCH_CODE ->
          "This source compiles to over 16 MiB or 5,000 classes. Shrink its largest constants or"
              + " generated code.";
      case CompilerExit.NO_COMPILER ->
          throw new UnusableInputException(
              "this Java has no compiler; install a JDK, version 17 or later, and point JAVA_HOME"
                  + " at it");
      default ->
          throw new JudgeFaultException(
              "the compiler's JVM ended with status " + process.exitValue() + standardError());
    };
  }

  private String standardError() throws InterruptedException {
    String words = subprocess.standardError().strip();
    return words.isEmpty() ? "" : ": " + Words.abridge(words.replace('\n', ' '), 400);
  }

  void kill() {
    if (recording) {
      // It writes its record only when it ends by itself, as it does once its input is closed.
      IOUtils.closeQuietly(process.getOutputStream());
      subprocess.awaitExit(RECORDING_MILLIS);
    }
    process.destroyForcibly();
  }
}

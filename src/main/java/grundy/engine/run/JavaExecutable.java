package grundy.engine.run;

import grundy.engine.rewrite.Program;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Classes that run in one of the judge's JVMs, which tells of a crash and may be shared. */
public final class JavaExecutable extends Executable {
  private final Program program;
  private final Map<String, String> fileByClass;
  private final boolean judged;
  private final @Nullable Tool forFiles;

  /** Each is made when it is first needed. */
  private @Nullable Program freshForm;

  private Optional<Program> sharedForm = Optional.empty();
  private boolean triedSharedForm;

  private JavaExecutable(
      Machine machine,
      String name,
      Program program,
      Map<String, String> fileByClass,
      boolean judged,
      @Nullable Tool forFiles) {
    super(machine, name);
    this.program = program;
    this.fileByClass = fileByClass;
    this.judged = judged;
    this.forFiles = forFiles;
  }

  public static Executable submission(
      Machine machine, Program program, Map<String, String> fileByClass) {
    return new JavaExecutable(machine, "the program", program, fileByClass, true, null);
  }

  /**
   * A generator, reference or checker, which may do more in a shared JVM.
   *
   * @param forFiles the same program, for fresh runs on files, which may not fit a JVM's folder
   */
  public static Executable helper(
      Machine machine,
      String name,
      Program program,
      Map<String, String> fileByClass,
      @Nullable Tool forFiles) {
    return new JavaExecutable(machine, name, program, fileByClass, false, forFiles);
  }

  @Override
  public Optional<Program> classes() {
    return Optional.of(program);
  }

  @Override
  public Map<String, String> fileByClass() {
    return fileByClass;
  }

  @Override
  public void prepare(Limits limits, boolean share) {
    machine.warmUp(limits, 1, share);
  }

  @Override
  boolean isJudged() {
    return judged;
  }

  /** A submission needs no guard against a trespass there, since any would end the sharing. */
  @Override
  synchronized Optional<Program> sharedForm(Limits limits) throws InterruptedException {
    if (!triedSharedForm) {
      sharedForm = SharingPolicy.sharedForm(judged ? program : freshForm(limits), judged);
      triedSharedForm = true;
    }
    return sharedForm;
  }

  synchronized Program freshForm(Limits limits) throws InterruptedException {
    if (freshForm == null) {
      freshForm = machine.guarded(program, limits);
    }
    return freshForm;
  }

  @Override
  ActiveRun start(Bytes input, CaseSetup setup, RunFolder.@Nullable Pipes pipes, Limits limits)
      throws IOException, InterruptedException {
    if (forFiles != null) {
      return forFiles.start(input, setup, pipes, limits);
    }
    Program guarded = freshForm(limits);
    ChildJvm jvm =
        pipes == null ? machine.take(limits, JvmKind.FRESH) : machine.start(limits, pipes);
    try {
      return jvm.startAlone(guarded, input, setup);
    } catch (IOException | RuntimeException e) {
      jvm.close();
      throw e;
    }
  }
}

package grundy.cli.options;

import grundy.cli.console.Console;
import grundy.engine.judge.GradeOptions;
import grundy.engine.process.SandboxMode;
import grundy.formats.FolderSettings;
import grundy.formats.ReadOptions;
import grundy.io.Encoding;
import grundy.io.GrundyCall;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Problem;
import java.io.File;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that runs a submission. */
public final class JudgeOptions {
  private static final int MIN_MEMORY_MIB = 16;
  private static final int MAX_MEMORY_MIB = 65_536;
  private static final int MAX_JOBS = 64;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "CPU time for one case, in place of the problem's own.")
  private @Nullable String timeLimit;

  @Option(
      names = "--memory-limit",
      paramLabel = "MIB",
      description = "Heap for one case, in place of the problem's own.")
  private @Nullable String memoryLimit;

  @Option(
      names = "--tolerance",
      paramLabel = "E",
      description = "In a folder of cases, a number may be off by E, absolutely or relatively.")
  private @Nullable String tolerance;

  @Option(
      names = "--checker",
      paramLabel = "FILE",
      description =
          "In a folder of cases, this program judges the output, called as testlib's are.")
  private @Nullable String checker;

  @Option(names = "--jobs", paramLabel = "N", description = "How many runs go on at once.")
  private @Nullable String jobs;

  @Option(names = "--fresh", description = "Start a JVM for every run, and share none.")
  private boolean fresh;

  @Option(
      names = "--sandbox",
      paramLabel = "auto|required|off",
      description =
          "Confine the code with bubblewrap: where it works (the default), or else refuse, or"
              + " never.")
  private @Nullable SandboxMode sandbox;

  @Mixin private RulesOption rules = new RulesOption();

  @Mixin private EncodingOption encoding = new EncodingOption();

  public RulesOption rules() {
    return rules;
  }

  public Encoding encoding() {
    return encoding.get();
  }

  public Limits limits(Problem problem) {
    Limits limits = problem.limits();
    if (timeLimit != null) {
      limits = limits.withCpuMillis(millis("--time-limit", timeLimit));
    }
    if (memoryLimit != null) {
      limits =
          limits.withMemoryMib(
              whole("--memory-limit", memoryLimit, MIN_MEMORY_MIB, MAX_MEMORY_MIB));
    }
    return limits;
  }

  public ReadOptions.OfFolder ofFolder(Console console) {
    return ofFolder(console, /* needsCases= */ true);
  }

  ReadOptions.OfFolder ofFolder(Console console, boolean needsCases) {
    if (tolerance != null && !FolderSettings.isTolerance(tolerance)) {
      throw new UnusableInputException("--tolerance " + FolderSettings.notATolerance(tolerance));
    }
    return new ReadOptions.OfFolder(
            Optional.ofNullable(tolerance),
            Optional.ofNullable(checker).map(console::path),
            needsCases)
        .withRules(rules.get());
  }

  /** The time limit, if one was given. */
  Optional<Long> cpuMillis() {
    return Optional.ofNullable(timeLimit).map(seconds -> millis("--time-limit", seconds));
  }

  public int jobs() {
    return jobs(GradeOptions.defaultJobs());
  }

  public int jobs(int byDefault) {
    return jobs == null ? byDefault : whole("--jobs", jobs, 1, MAX_JOBS);
  }

  public boolean hasJobs() {
    return jobs != null;
  }

  public boolean hasSandbox() {
    return sandbox != null;
  }

  public boolean fresh() {
    return fresh;
  }

  public SandboxMode sandbox() {
    return Objects.requireNonNullElse(sandbox, SandboxMode.AUTO);
  }

  /**
   * The flags that repeat the run, for other people's commands, which name no folder of this
   * machine.
   */
  public List<String> words(Problem problem) {
    UnaryOperator<String> path =
        typed -> new File(typed).isAbsolute() ? new File(typed).getName() : typed;
    return addTo(new GrundyCall(path), problem).words();
  }

  /** Adds the flags that repeat the run. A copied command never turns the sandbox off. */
  public GrundyCall addTo(GrundyCall call, Problem problem) {
    Limits limits = limits(problem);
    call.option("--encoding", encoding.typed())
        .option("--time-limit", timeLimit == null ? null : Words.seconds(limits.cpuMillis()))
        .option("--memory-limit", memoryLimit == null ? null : limits.memoryMib());
    if (problem.files().isPresent()) {
      call.option("--tolerance", tolerance).file("--checker", checker);
    }
    return call.option("--rules", rules.typedFor(problem)).flag("--fresh", fresh);
  }

  /** A flag's value in seconds, as milliseconds. */
  public static long millis(String flag, String seconds) {
    try {
      BigDecimal value = new BigDecimal(seconds);
      if (value.compareTo(new BigDecimal("0.1")) >= 0
          && value.compareTo(new BigDecimal(86_400)) <= 0) {
        return value.movePointRight(3).setScale(0, RoundingMode.HALF_UP).longValue();
      }
    } catch (NumberFormatException e) {
      // The same words serve a value that is no number.
    }
    throw new UnusableInputException(
        flag + " takes seconds from 0.1 to 86400, such as 2 or 0.5, not '" + seconds + "'");
  }

  public static int whole(String flag, String value, int least, int most) {
    if (value.matches("\\d{1,10}")
        && Long.parseLong(value) >= least
        && Long.parseLong(value) <= most) {
      return Integer.parseInt(value);
    }
    throw new UnusableInputException(
        flag + " takes a whole number from " + least + " to " + most + ", not '" + value + "'");
  }
}

package grundy.formats;

import grundy.engine.run.ResidentJvm;
import grundy.engine.run.Tool;
import grundy.engine.run.ToolFacts;
import grundy.engine.run.ToolRun;
import grundy.engine.run.Toolbox;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks a program that is called as testlib's checkers are: {@code checker INPUT OUTPUT ANSWER}. */
final class TestlibChecker implements Checker {
  private static final List<String> FILES = List.of("input", "output", "answer");
  private static final int BADLY_FORMED = 2;
  private static final int MAX_MESSAGE_LENGTH = 1_000;

  /** A resident JVM has little room for files, and on larger ones a JVM's start hardly counts. */
  private static final int MAX_RESIDENT_BYTES = 4 << 20;

  /** Java and Python end an uncaught exception with status 1, which would blame the solution. */
  private static final Pattern CRASH =
      Pattern.compile(
          "(?m)^(?:Exception in thread \"[^\"]*\" (.*)|Traceback \\(most recent call last\\):|(?:Syntax|Indentation|Tab)Error: )");

  private final String name;
  private final Toolbox toolbox;
  private final Tool tool;
  private final Limits limits;
  private final Supplier<Optional<ResidentJvm>> newJvm;
  private final Deque<ResidentJvm> idle = new ConcurrentLinkedDeque<>();

  TestlibChecker(
      String name,
      Toolbox toolbox,
      Tool tool,
      Limits limits,
      Supplier<Optional<ResidentJvm>> newJvm) {
    this.name = name;
    this.toolbox = toolbox;
    this.tool = tool;
    this.limits = limits;
    this.newJvm = newJvm;
  }

  @Override
  public Ruling check(CaseData data, Bytes output) throws IOException {
    Map<String, Bytes> files =
        Map.of("input", data.input(), "output", output, "answer", data.answer());
    try {
      Optional<ToolFacts> quick = runResident(files);
      return rule(quick.isPresent() ? quick.get() : runAlone(files));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the checker was interrupted");
    }
  }

  private Optional<ToolFacts> runResident(Map<String, Bytes> files) throws InterruptedException {
    boolean small =
        files.values().stream()
            .allMatch(file -> file.first(MAX_RESIDENT_BYTES).length < MAX_RESIDENT_BYTES);
    ResidentJvm jvm = small ? Optional.ofNullable(idle.poll()).or(newJvm).orElse(null) : null;
    if (jvm == null) {
      return Optional.empty();
    }
    try {
      return jvm.run(Bytes.of(""), new CaseSetup(FILES, files))
          .filter(run -> run.crash() == null)
          .map(
              run ->
                  new ToolFacts(
                      run.cpuMillis(), Optional.empty(), run.exitStatus(), run.standardError()));
    } finally {
      idle.push(jvm);
    }
  }

  private ToolFacts runAlone(Map<String, Bytes> files) throws IOException, InterruptedException {
    try (ToolRun run = toolbox.newRun()) {
      List<String> arguments = new ArrayList<>();
      for (String file : FILES) {
        arguments.add(run.put(file, Objects.requireNonNull(files.get(file))).toString());
      }
      return run.run(tool.with(arguments), Bytes.of(""), limits);
    }
  }

  private Ruling rule(ToolFacts facts) {
    List<String> lines =
        facts.standardError().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    String said =
        lines.isEmpty() ? "" : ": " + Words.abridge(String.join(" | ", lines), MAX_MESSAGE_LENGTH);
    Matcher crash = CRASH.matcher(facts.standardError());
    if (facts.breach().isPresent()) {
      throw new JudgeFaultException(name + " " + facts.breach().get());
    } else if (facts.exitStatus() == 0) {
      return Ruling.ACCEPTED;
    } else if (crash.find()) {
      String thrown = Objects.requireNonNullElse(crash.group(1), lines.get(lines.size() - 1));
      throw new JudgeFaultException(
          name
              + " crashed with "
              + Words.abridge(thrown, MAX_MESSAGE_LENGTH)
              + "; it must end with status 1 or 2 on an output that it cannot read");
    } else if (facts.exitStatus() > BADLY_FORMED) {
      throw new JudgeFaultException(
          name
              + " ended with status "
              + facts.exitStatus()
              + ", where 0 accepts and 1 or 2 rejects"
              + said);
    }
    return Ruling.wrong(
        0,
        "the checker "
            + (facts.exitStatus() == BADLY_FORMED
                ? "found the output badly formed"
                : "rejected the output")
            + said);
  }

  void close() {
    idle.forEach(ResidentJvm::close);
  }
}

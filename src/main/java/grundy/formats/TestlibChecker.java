package grundy.formats;

import grundy.engine.run.ResidentJvm;
import grundy.engine.run.Tool;
import grundy.engine.run.ToolFacts;
import grundy.engine.run.ToolRun;
import grundy.engine.run.Toolbox;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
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

/** Asks a program that is called as testlib's checkers are: {@code checker INPUT OUTPUT ANSWER}. */
final class TestlibChecker implements Checker {
  private static final List<String> FILES = List.of("input", "output", "answer");

  /** A resident JVM has little room for files, and on larger ones a JVM's start hardly counts. */
  private static final int MAX_RESIDENT_BYTES = 4 << 20;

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
    CheckerReply reply = ask(data, output);
    // Points have no stated scale, so the full number is what the answer itself earns.
    boolean earnsAll = reply.points() > 0 && reply.earnsAsMuchAs(ask(data, data.answer()));
    return earnsAll ? Ruling.ACCEPTED : reply.rule(name);
  }

  private CheckerReply ask(CaseData data, Bytes output) throws IOException {
    Map<String, Bytes> files =
        Map.of("input", data.input(), "output", output, "answer", data.answer());
    try {
      Optional<CheckerReply> quick = runResident(files);
      return quick.isPresent() ? quick.get() : runAlone(files);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the checker was interrupted");
    }
  }

  private Optional<CheckerReply> runResident(Map<String, Bytes> files) throws InterruptedException {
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
          .map(run -> CheckerReply.of(run.exitStatus(), run.output(), run.standardError()));
    } finally {
      idle.push(jvm);
    }
  }

  private CheckerReply runAlone(Map<String, Bytes> files) throws IOException, InterruptedException {
    try (ToolRun run = toolbox.newRun()) {
      List<String> arguments = new ArrayList<>();
      for (String file : FILES) {
        arguments.add(run.put(file, Objects.requireNonNull(files.get(file))).toString());
      }
      ToolFacts facts = run.run(tool.with(arguments), Bytes.of(""), limits);
      if (facts.breach().isPresent()) {
        throw new JudgeFaultException(name + " " + facts.breach().get());
      }
      return CheckerReply.of(facts.exitStatus(), run.output(), facts.standardError());
    }
  }

  void close() {
    idle.forEach(ResidentJvm::close);
  }
}

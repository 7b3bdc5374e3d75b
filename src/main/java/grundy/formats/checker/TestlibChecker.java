package grundy.formats.checker;

import grundy.engine.build.Role;
import grundy.engine.run.Executable;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Asks a program that is called as testlib's checkers are: {@code checker INPUT OUTPUT ANSWER}. */
public final class TestlibChecker implements Checker {
  private static final List<String> FILES = List.of("input", "output", "answer");

  static final Limits LIMITS = new Limits(30_000, 2_048, 8L << 20);

  private final Executable program;

  /** A runner belongs to one thread at a time, and keeps its JVM warm in between. */
  private final Deque<Runner> idle = new ConcurrentLinkedDeque<>();

  public TestlibChecker(Executable program) {
    this.program = program;
  }

  @Override
  public boolean needsNoAnswer() {
    return true;
  }

  @Override
  public Ruling check(CaseData data, Bytes output) throws IOException {
    CheckerReply reply = ask(data, output);
    // Points have no stated scale, so the full number is what the answer itself earns.
    boolean earnsAll = reply.points() > 0 && reply.earnsAsMuchAs(ask(data, data.answer()));
    return earnsAll ? Ruling.ACCEPTED : reply.rule(program.name(), Role.CHECKER);
  }

  private CheckerReply ask(CaseData data, Bytes output) throws IOException {
    Map<String, Bytes> files =
        Map.of("input", data.input(), "output", output, "answer", data.answer());
    Runner runner =
        Objects.requireNonNullElseGet(idle.poll(), () -> program.open(LIMITS, /* share= */ true));
    try {
      CaseSetup setup = new CaseSetup(FILES, files);
      RunFacts first = runner.run(Bytes.of(""), setup);
      // A rejection ends with a status too, so only a crash is repeated.
      RunFacts facts = first.crash() == null ? first : runner.runFresh(Bytes.of(""), setup);
      Optional<String> passed = facts.passedLimit(LIMITS);
      if (passed.isPresent()) {
        throw new JudgeFaultException(program.name() + " " + passed.get());
      } else if (facts.machineTrouble() != null) {
        throw new IOException(facts.machineTrouble());
      }
      return CheckerReply.of(facts.exitStatus(), facts.output(), facts.standardError());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the checker was interrupted");
    } finally {
      idle.push(runner);
    }
  }

  public void close() {
    idle.forEach(Runner::close);
  }
}

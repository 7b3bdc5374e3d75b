package grundy.formats.checker;

import grundy.engine.build.Role;
import grundy.engine.judge.Validator;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Tool;
import grundy.engine.run.ToolRun;
import grundy.engine.run.ValidatorCall;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Ruling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Talks to the program as testlib's interactors do: {@code interactor INPUT OUTPUT ANSWER}. A
 * checker, if there is one, then judges what the interactor wrote to OUTPUT.
 */
public record TestlibInteractor(Tool program, Optional<Checker> checker) implements Validator {
  private static final String OUTPUT = "written/output";

  @Override
  public boolean isInteractive() {
    return true;
  }

  /** One that is written without testlib crashes when its input ends early. */
  @Override
  public boolean failsWithProgram() {
    return true;
  }

  @Override
  public Ruling check(CaseData data, Bytes output) {
    throw new JudgeFaultException(program.name() + " judges a conversation, and no output");
  }

  @Override
  public Session open(CaseData data) throws IOException, InterruptedException {
    ToolRun run = program.newRun(TestlibChecker.LIMITS);
    return new Session() {
      @Override
      public ValidatorCall prepare(Bytes input) throws IOException {
        Path output = run.newFolder("written").resolve("output");
        return new ValidatorCall(
            run,
            Stream.of(run.put("input", input), output, run.put("answer", data.answer()))
                .map(Path::toString)
                .toList(),
            0);
      }

      @Override
      public Ruling rule(RunFacts facts) throws IOException {
        Optional<String> passed = facts.passedLimit(TestlibChecker.LIMITS);
        if (passed.isPresent()) {
          throw new JudgeFaultException(program.name() + " " + passed.get());
        }
        Ruling ruling =
            CheckerReply.of(facts.exitStatus(), Bytes.of(""), facts.standardError())
                .rule(program.name(), Role.INTERACTOR);
        if (!ruling.accepted() || checker.isEmpty()) {
          return ruling;
        }
        int most = (int) TestlibChecker.LIMITS.outputBytes();
        return checker.get().check(data, run.take(OUTPUT, most).orElse(Bytes.of("")));
      }

      @Override
      public Optional<Bytes> nextPass() {
        return Optional.empty();
      }

      @Override
      public void close() {
        run.close();
      }
    };
  }
}

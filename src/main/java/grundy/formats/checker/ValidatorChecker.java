package grundy.formats.checker;

import grundy.engine.build.ProgramFiles;
import grundy.engine.build.ToolBuilder;
import grundy.engine.judge.Validator;
import grundy.engine.run.Tool;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Asks a package's own validators. Every call has its own files and processes. Most of a class
 * prints the same output on a case, so a ruling is remembered; a failure never is.
 */
public final class ValidatorChecker implements Checker {
  private static final int MAX_RULINGS = 10_000;

  /**
   * How the package's validators are called.
   *
   * @param scores their score files are read
   */
  public record Protocol(Limits limits, boolean interactive, int maxPasses, boolean scores) {}

  /** Stands for a validator that could not be built: that is a judge error, as its crash is. */
  public record Unbuilt(String reason) implements Validator {
    @Override
    public Ruling check(CaseData data, Bytes output) {
      throw new JudgeFaultException(reason);
    }

    @Override
    public boolean isInteractive() {
      return false;
    }

    @Override
    public Session open(CaseData data) {
      throw new JudgeFaultException(reason);
    }
  }

  /** One validator, built. */
  private record Program(Tool tool, Protocol protocol) implements Validator {
    @Override
    public boolean isInteractive() {
      return protocol.interactive();
    }

    @Override
    public Session open(CaseData data) throws IOException, InterruptedException {
      return new ValidatorSession(tool.name(), protocol, data, tool.newRun(protocol.limits()));
    }

    @Override
    public Ruling check(CaseData data, Bytes output) throws IOException {
      try (Session session = open(data)) {
        return session.rule(session.prepare(data.input()).run(output));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("the validator was interrupted");
      }
    }
  }

  private final List<Program> validators;
  private final Map<String, Ruling> rulings = new ConcurrentHashMap<>();

  private ValidatorChecker(List<Program> validators) {
    this.validators = validators;
  }

  public static Checker build(
      ProblemFolder folder, List<ProgramFiles> programs, Protocol protocol, ToolBuilder builder)
      throws InterruptedException {
    List<Program> validators = new ArrayList<>();
    for (ProgramFiles program : programs) {
      String subject = "the validator " + program.place() + " ";
      try {
        validators.add(new Program(builder.build(subject.strip(), program), protocol));
      } catch (UnusableInputException e) {
        throw folder.refusal(subject + e.getMessage());
      } catch (ToolBuilder.BuildFailure e) {
        return new Unbuilt(subject + e.getMessage());
      } catch (IOException e) {
        return new Unbuilt(subject + "cannot be built: " + Reasons.of(e));
      }
    }
    return protocol.interactive() || protocol.maxPasses() > 1
        ? validators.get(0)
        : new ValidatorChecker(validators);
  }

  @Override
  public Ruling check(CaseData data, Bytes output) throws IOException {
    Digest question = new Digest().add(data.input()).add(data.answer()).add(output);
    data.flags().forEach(question::add);
    String key = question.hex();
    Ruling ruling = rulings.get(key);
    if (ruling == null) {
      ruling = askAll(data, output);
      if (rulings.size() >= MAX_RULINGS) {
        rulings.clear();
      }
      rulings.put(key, ruling);
    }
    return ruling;
  }

  @Override
  public boolean needsNoAnswer() {
    return true;
  }

  private Ruling askAll(CaseData data, Bytes output) throws IOException {
    Ruling ruling = Ruling.ACCEPTED;
    for (int next = 0; next < validators.size() && ruling.accepted(); next++) {
      Ruling own = validators.get(next).check(data, output);
      // One validator may score, and a later one only check.
      ruling = own.accepted() && own.points() == null && ruling.points() != null ? ruling : own;
    }
    return ruling;
  }
}

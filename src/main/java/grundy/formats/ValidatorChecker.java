package grundy.formats;

import grundy.engine.run.Tool;
import grundy.engine.run.ToolFacts;
import grundy.engine.run.ToolRun;
import grundy.engine.run.Toolbox;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Asks a package's own validators. Every call has its own files and processes. Most of a class
 * prints the same output on a case, so a ruling is remembered; a failure never is.
 */
final class ValidatorChecker implements Checker {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;
  private static final int LONGEST_MESSAGE = 1_000;

  private static final int MAX_RULINGS = 10_000;

  private record Validator(String place, Tool tool) {}

  /** Stands for a validator that could not be built: that is a judge error, as its crash is. */
  record Unbuilt(String reason) implements Checker {
    @Override
    public Ruling check(CaseData data, Bytes output) {
      throw new JudgeFaultException(reason);
    }
  }

  private final Toolbox toolbox;
  private final List<Validator> validators;

  private final Limits limits;
  private final Map<String, Ruling> rulings = new ConcurrentHashMap<>();

  private ValidatorChecker(Toolbox toolbox, List<Validator> validators, Limits limits) {
    this.toolbox = toolbox;
    this.validators = validators;

    this.limits = limits;
  }

  static Checker build(
      ProblemFolder folder, List<ProgramFiles> programs, Limits limits, ToolBuilder builder)
      throws InterruptedException {
    Toolbox toolbox = builder.toolbox();
    List<Validator> validators = new ArrayList<>();
    for (ProgramFiles program : programs) {
      String subject = subject(program.place());
      try {
        validators.add(new Validator(program.place(), builder.build(program, limits)));
      } catch (UnusableInputException e) {
        throw folder.refusal(subject + e.getMessage());
      } catch (ToolBuilder.BuildFailure e) {
        return new Unbuilt(subject + e.getMessage());
      } catch (IOException e) {
        return new Unbuilt(subject + "cannot be built: " + Reasons.of(e));
      }
    }
    return new ValidatorChecker(toolbox, validators, limits);
  }

  @Override
  public Ruling check(CaseData data, Bytes output) throws IOException {
    Digest question = new Digest().add(data.input()).add(data.answer()).add(output);
    data.flags().forEach(question::add);
    String key = question.hex();
    Ruling known = rulings.get(key);
    if (known != null) {
      return known;
    }
    Ruling ruling = askAll(data, output);
    if (rulings.size() >= MAX_RULINGS) {
      rulings.clear();
    }
    rulings.put(key, ruling);
    return ruling;
  }

  private Ruling askAll(CaseData data, Bytes output) throws IOException {
    try {
      for (Validator validator : validators) {
        Ruling ruling = ask(validator, data, output);
        if (!ruling.accepted()) {
          return ruling;
        }
      }
      return Ruling.ACCEPTED;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the validator was interrupted");
    }
  }

  private Ruling ask(Validator validator, CaseData data, Bytes output)
      throws IOException, InterruptedException {
    try (ToolRun run = toolbox.newRun()) {
      Path feedback = run.newFolder("feedback");
      List<String> arguments = new ArrayList<>();
      arguments.add(run.put("case.in", data.input()).toString());
      arguments.add(run.put("case.ans", data.answer()).toString());
      arguments.add(feedback + "/");
      arguments.addAll(data.flags());
      ToolFacts facts = run.run(validator.tool().with(arguments), output, limits);
      if (facts.breach().isPresent()) {
        throw new JudgeFaultException(subject(validator.place()) + facts.breach().get());
      } else if (facts.exitStatus() == ACCEPTED) {
        return Ruling.ACCEPTED;
      }
      Optional<String> message =
          feedback(run, "judgemessage").or(() -> feedback(run, "teammessage"));
      if (facts.exitStatus() == REJECTED) {
        return Ruling.wrong(0, "the validator rejected the output" + introduced(message));
      }
      Optional<String> lastWords =
          feedback(run, "judgeerror").or(() -> oneLine(facts.standardError())).or(() -> message);
      throw new JudgeFaultException(
          subject(validator.place())
              + "ended with status "
              + facts.exitStatus()
              + ", where 42 accepts and 43 rejects"
              + introduced(lastWords));
    }
  }

  private static String subject(String place) {
    return "the validator " + place + " ";
  }

  private static Optional<String> feedback(ToolRun run, String name) {
    return run.readBack("feedback/" + name + ".txt", 4 * LONGEST_MESSAGE + 4)
        .flatMap(ValidatorChecker::oneLine);
  }

  private static Optional<String> oneLine(String text) {
    List<String> lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return Optional.of(Words.abridge(String.join(" | ", lines), LONGEST_MESSAGE))
        .filter(line -> !line.isEmpty());
  }

  private static String introduced(Optional<String> message) {
    return message.map(text -> ": " + text).orElse("");
  }
}

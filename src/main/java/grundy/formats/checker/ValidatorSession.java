package grundy.formats.checker;

import grundy.engine.judge.Validator;
import grundy.engine.run.RunFacts;
import grundy.engine.run.ToolRun;
import grundy.engine.run.ValidatorCall;
import grundy.formats.compare.Tolerance;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Ruling;
import grundy.problem.lines.Contrast;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One validator's calls on one case, as the package format defines them. */
public final class ValidatorSession implements Validator.Session {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;
  private static final int MAX_MESSAGE_LENGTH = 1_000;
  private static final int MAX_INPUT_BYTES = 256 << 20;

  private final String subject;

  private final ValidatorChecker.Protocol protocol;
  private final CaseData data;
  private final ToolRun run;
  private int passes;
  private @Nullable Path feedback;
  private Optional<Bytes> nextPass = Optional.empty();

  /** {@code subject} is "the validator NAME". Closing the session closes the run. */
  ValidatorSession(String subject, ValidatorChecker.Protocol protocol, CaseData data, ToolRun run) {
    this.subject = subject;

    this.protocol = protocol;
    this.data = data;
    this.run = run;
  }

  @Override
  public ValidatorCall prepare(Bytes input) throws IOException {
    passes++;
    if (feedback == null) {
      feedback = run.newFolder("feedback");
    }
    List<String> arguments = new ArrayList<>();
    arguments.add(run.put("case.in", input).toString());
    arguments.add(run.put("case.ans", data.answer()).toString());
    arguments.add(feedback + "/");
    arguments.addAll(data.flags());
    return new ValidatorCall(run, arguments, ACCEPTED);
  }

  @Override
  public Ruling rule(RunFacts facts) throws IOException {
    Optional<String> passed = facts.passedLimit(protocol.limits());
    if (passed.isPresent()) {
      throw fault(passed.get());
    }
    boolean accepted = facts.exitStatus() == ACCEPTED;
    Optional<String> message = feedback("judgemessage").or(() -> feedback("teammessage"));
    if (!accepted && facts.exitStatus() != REJECTED) {
      Optional<String> said =
          feedback("judgeerror").or(() -> oneLine(facts.standardError())).or(() -> message);
      throw fault(
          "ended with status "
              + facts.exitStatus()
              + ", where 42 accepts and 43 rejects"
              + introduced(said));
    }
    nextPass =
        protocol.maxPasses() > 1
            ? run.take("feedback/nextpass.in", MAX_INPUT_BYTES)
            : Optional.empty();
    if (nextPass.isPresent() && !accepted) {
      throw fault("rejected the output, and yet wrote nextpass.in");
    } else if (nextPass.isPresent() && passes == protocol.maxPasses()) {
      throw fault("asked for more than the " + passes + " passes that the problem allows");
    }
    return new Ruling(
        accepted,
        clause(accepted, accepted ? message : message.or(() -> oneLine(facts.standardError()))),
        0,
        protocol.scores() ? points(accepted) : null,
        clause(accepted, feedback("teammessage")));
  }

  private static String clause(boolean accepted, Optional<String> message) {
    return accepted
        ? message.orElse("")
        : "the validator rejected the output" + introduced(message);
  }

  private Ruling.@Nullable Points points(boolean accepted) {
    Optional<Double> whole = number("score", accepted);
    Optional<Double> part = number("score_multiplier", accepted);
    if (whole.isPresent() && part.isPresent()) {
      throw fault("wrote both score.txt and score_multiplier.txt");
    }
    return whole
        .or(() -> part)
        .map(value -> new Ruling.Points(value, part.isPresent()))
        .orElse(null);
  }

  /** A validator that rejects may have opened the file, and left it empty. */
  private Optional<Double> number(String name, boolean accepted) {
    Optional<String> text =
        run.readBack("feedback/" + name + ".txt", MAX_MESSAGE_LENGTH)
            .map(String::strip)
            .filter(written -> accepted || !written.isEmpty());
    if (text.isPresent()
        && !(Tolerance.isNumber(text.get()) && Double.isFinite(Double.parseDouble(text.get())))) {
      throw fault(
          "wrote " + Contrast.quote(text.get()) + " to " + name + ".txt, which is no number");
    }
    return text.map(Double::valueOf);
  }

  @Override
  public Optional<Bytes> nextPass() {
    return nextPass;
  }

  private JudgeFaultException fault(String clause) {
    return new JudgeFaultException(subject + " " + clause);
  }

  private Optional<String> feedback(String name) {
    return run.readBack("feedback/" + name + ".txt", 4 * MAX_MESSAGE_LENGTH + 4)
        .flatMap(ValidatorSession::oneLine);
  }

  public static Optional<String> oneLine(String text) {
    List<String> lines = text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return Optional.of(Words.abridge(String.join(" | ", lines), MAX_MESSAGE_LENGTH))
        .filter(line -> !line.isEmpty());
  }

  static String introduced(Optional<String> message) {
    return message.map(text -> ": " + text).orElse("");
  }

  @Override
  public void close() {
    run.close();
  }
}

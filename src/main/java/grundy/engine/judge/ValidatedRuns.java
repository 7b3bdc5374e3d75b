package grundy.engine.judge;

import grundy.engine.run.Conversation;
import grundy.engine.run.Interaction;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a case of an interactive or multi-pass problem. Every pass has a process of its own. */
final class ValidatedRuns {
  /** Recording doubles the time of an exchange, so a longer one is judged without it. */
  private static final int MAX_LINES_AT_FIRST = 2_000;

  private static final String NO_REPLY =
      " The program ended without a reply; if it printed one, that was never flushed";

  private final Runner runner;
  private final Classifier classifier;
  private final Validator validator;
  private boolean talksAtLength;

  ValidatedRuns(Runner runner, Classifier classifier, Validator validator) {
    this.runner = runner;
    this.classifier = classifier;
    this.validator = validator;
  }

  Outcome judge(CaseData data) throws IOException, InterruptedException {
    if (!talksAtLength) {
      Conversation record =
          Conversation.upTo(validator.isInteractive() ? MAX_LINES_AT_FIRST : Long.MAX_VALUE);
      Outcome outcome = allPasses(data, record);
      if (outcome != null) {
        return outcome.with(record.lines());
      }
      talksAtLength = true;
    }
    Outcome outcome = Objects.requireNonNull(allPasses(data, null));
    if (outcome.verdict() == Verdict.AC) {
      return outcome.with(List.of());
    }
    // The verdict stands. This run only shows what was said, if it fails in the same way.
    Conversation record = Conversation.upTo(Long.MAX_VALUE);
    Outcome again = Objects.requireNonNull(allPasses(data, record));
    return again.verdict() == outcome.verdict()
        ? again.with(record.lines())
        : outcome.with(List.of());
  }

  /** Null if the record became full. An accepted outcome has the facts of its slowest pass. */
  private @Nullable Outcome allPasses(CaseData data, @Nullable Conversation record)
      throws IOException, InterruptedException {
    try (Validator.Session session = validator.open(data)) {
      Bytes input = data.input();
      RunFacts slowest = null;
      for (int pass = 1; ; pass++) {
        Outcome outcome =
            validator.isInteractive()
                ? talk(session, input, data.setup(), record)
                : runThenCheck(session, input, data.setup(), record);
        if (outcome == null || outcome.verdict() != Verdict.AC) {
          String place = "in pass " + pass + ", ";
          return outcome == null || pass == 1
              ? outcome
              : outcome.reworded(reason -> place + reason);
        }
        slowest =
            slowest == null || outcome.facts().cpuMillis() > slowest.cpuMillis()
                ? outcome.facts()
                : slowest;
        if (session.nextPass().isEmpty()) {
          return Outcome.of(
              new Ruling(true, outcome.reason(), 0, outcome.points(), outcome.teamMessage()),
              slowest);
        }
        input = session.nextPass().get();
        if (record != null) {
          record.nextPass();
        }
      }
    }
  }

  /**
   * The first that applies wins: JE, a rejection that came first, the run's own failure, the
   * ruling.
   */
  private @Nullable Outcome talk(
      Validator.Session session, Bytes input, CaseSetup setup, @Nullable Conversation record)
      throws IOException, InterruptedException {
    Interaction.Facts facts = runner.talk(setup, session.prepare(input), record);
    if (record != null && record.isFull()) {
      return null;
    }
    Optional<Outcome> abnormal = classifier.classify(facts.program());
    if (abnormal.isPresent() && validator.failsWithProgram() && !facts.validatorEndedFirst()) {
      return abnormal.get();
    }
    Ruling ruling = session.rule(facts.validator());
    Outcome ruled = Outcome.of(ruling, facts.program());
    if (!ruling.accepted() && record != null) {
      List<String> said = record.lines();
      boolean unanswered =
          !facts.validatorEndedFirst()
              && (said.isEmpty() || said.get(said.size() - 1).startsWith(Conversation.VALIDATOR));
      String place = record.lastOfProgram().map(line -> "after " + line + ", ").orElse("");
      ruled =
          ruled.reworded(
              reason -> unanswered ? Words.sentenceEnd(place + reason) + NO_REPLY : place + reason);
    }
    return !ruling.accepted() && facts.validatorEndedFirst() ? ruled : abnormal.orElse(ruled);
  }

  private Outcome runThenCheck(
      Validator.Session session, Bytes input, CaseSetup setup, @Nullable Conversation record)
      throws IOException, InterruptedException {
    RunFacts facts = runner.runFresh(input, setup);
    if (record != null) {
      record.addPass(input, facts.output());
    }
    Optional<Outcome> abnormal = classifier.classify(facts);
    return abnormal.isPresent()
        ? abnormal.get()
        : Outcome.of(session.rule(session.prepare(input).run(facts.output())), facts);
  }
}

package grundy.authoring;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.CaseJudge;
import grundy.engine.run.Machine;
import grundy.games.CatalogProblem;
import grundy.games.StoredCase;
import grundy.games.model.Proof;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Games;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Checks built-in problems. A fault in one is a finding; only the judge's own is thrown. */
public final class CatalogVerifier {
  private static final int FEWEST_CASES = 20;
  private static final int FEWEST_STORED = 8;

  private final Machine machine;
  private final SourceCompiler compiler;
  private final long seed;

  public CatalogVerifier(Machine machine, SourceCompiler compiler, long seed) {
    this.machine = machine;
    this.compiler = compiler;
    this.seed = seed;
  }

  /** Tells {@code progress} of each step before it starts. */
  public Verification verify(CatalogProblem problem, Consumer<String> progress)
      throws InterruptedException {
    List<TestCase> cases;
    try {
      cases = problem.cases(seed);
    } catch (UnusableInputException e) {
      return Verification.of(problem.id(), List.of(Check.of("cases", "", List.of(sentence(e)))));
    }
    Games games = problem.games().orElseThrow();
    List<String> caseFaults = new ArrayList<>();
    if (cases.size() < FEWEST_CASES || problem.storedCases().size() < FEWEST_STORED) {
      caseFaults.add(
          "A problem needs "
              + FEWEST_CASES
              + " cases, "
              + FEWEST_STORED
              + " of them stored; add pairs to testcases/"
              + problem.id()
              + ".");
    }
    OutcomeTally tally = new OutcomeTally(games.outcomes());
    Check time;
    try (CaseJudge caseJudge =
        new CaseJudge(machine, compile(problem), problem.limits(), problem.checker(), true)) {
      ReferenceTrial trial = new ReferenceTrial(caseJudge, problem.limits());
      for (TestCase each : cases) {
        progress.accept("case " + each.name());
        CaseData data;
        try {
          data = each.data().get();
          games.validate(data.input());
        } catch (UnusableInputException e) {
          caseFaults.add("Case " + each.name() + ": " + sentence(e));
          continue;
        }
        tally.add(data.answer());
        trial.add(each.name(), data);
      }
      progress.accept("timing the reference");
      time = trial.check();
    }
    progress.accept("searching the rules");
    return Verification.of(
        problem.id(),
        List.of(
            Check.of("cases", Words.number(cases.size()), caseFaults),
            answers(problem, games),
            rules(problem.prove(seed)),
            tally.check(),
            time));
  }

  private Compilation.Compiled compile(CatalogProblem problem) throws InterruptedException {
    String name = Path.of(problem.referencePath()).getFileName().toString();
    Submission submission =
        new Submission(List.of(new SourceFile(name, problem.referenceSource())));
    if (compiler.compile(submission, new EntryChoice(null, null, null))
        instanceof Compilation.Compiled compiled) {
      return compiled;
    }
    throw new JudgeFaultException(
        problem.referencePath() + " does not compile alone; grade it to see why");
  }

  private static Check answers(CatalogProblem problem, Games games) {
    List<String> faults = new ArrayList<>();
    List<StoredCase> cases = problem.storedCases();
    for (StoredCase stored : cases) {
      try {
        games.validate(stored.input());
        CaseData data = new CaseData(stored.input(), games.solve(stored.input()));
        problem
            .checker()
            .check(data, stored.answer())
            .ifPresent(
                mismatch ->
                    faults.add(
                        stored.path()
                            + ".ans differs from the reference's answer: "
                            + Words.sentenceEnd(mismatch.message())));
      } catch (UnusableInputException e) {
        faults.add(stored.path() + ".ans cannot be checked until its input is valid.");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Check.of("answers", Words.number(cases.size()), faults);
  }

  static Check rules(Proof proof) {
    return Check.of(
        "rules",
        Words.count(proof.games(), "game"),
        proof.disagreements().stream()
            .map(
                found ->
                    "The reference answers "
                        + found.reference()
                        + ", but the rules give "
                        + found.model()
                        + ", on the input "
                        + found.input().strip().replace("\n", " / ")
                        + ".")
            .toList());
  }

  private static String sentence(UnusableInputException e) {
    return Words.sentenceEnd(Reasons.of(e));
  }
}

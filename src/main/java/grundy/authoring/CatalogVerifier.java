package grundy.authoring;

import grundy.engine.judge.Grader;
import grundy.games.CatalogProblem;
import grundy.games.Proof;
import grundy.games.StoredCase;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Games;
import grundy.problem.Ruling;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Checks built-in problems. A fault in one is a finding; only the judge's own is thrown. */
public final class CatalogVerifier {
  private static final int FEWEST_CASES = 20;
  private static final int FEWEST_STORED = 8;

  private final Grader grader;
  private final long seed;

  public CatalogVerifier(Grader grader, long seed) {
    this.grader = grader;
    this.seed = seed;
  }

  /** Tells {@code progress} of each step before it starts. */
  public Verification verify(CatalogProblem problem, Consumer<String> progress)
      throws InterruptedException {
    List<TestCase> cases;
    try {
      cases = problem.judged().cases(seed);
    } catch (UnusableInputException e) {
      return Verification.of(problem.id(), List.of(Check.of("cases", "", List.of(sentence(e)))));
    }
    Games games = problem.games();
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
    Map<String, Long> lengths = new HashMap<>();
    for (TestCase each : cases) {
      progress.accept("case " + each.name());
      try {
        CaseData data = each.data().get();
        games.validate(data.input());
        tally.add(data.answer());
        lengths.put(each.name(), data.input().length());
      } catch (UnusableInputException e) {
        caseFaults.add("Case " + each.name() + ": " + sentence(e));
      }
    }
    progress.accept("timing the reference");
    Check time =
        lengths.size() == cases.size()
            ? new ReferenceTiming(grader, problem, seed).check(lengths)
            : Check.of("time", "-", List.of());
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

  private static Check answers(CatalogProblem problem, Games games) {
    List<String> faults = new ArrayList<>();
    List<StoredCase> cases = problem.storedCases();
    for (StoredCase stored : cases) {
      try {
        games.validate(stored.input());
        CaseData data = new CaseData(stored.input(), games.solve(stored.input()));
        Ruling ruling = problem.judged().checker().check(data, stored.answer());
        if (!ruling.accepted()) {
          faults.add(
              stored.path()
                  + ".ans differs from the reference's answer: "
                  + Words.sentenceEnd(ruling.message()));
        }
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

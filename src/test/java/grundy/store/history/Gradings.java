package grundy.store.history;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import java.util.List;

/** Made-up results of Nim Game, to fill a history with. */
public final class Gradings {
  public static final CatalogProblem NIM = Catalog.named("nim-game");

  /** A problem of the user's own that has Nim's id. */
  public static final Problem OWN_NIM =
      Lab.own(NIM.id(), NIM.title(), NIM.judged().limits(), NIM.judged().checker());

  private Gradings() {}

  public static GradeResult of(Verdict verdict) {
    return of(verdict, NIM.judged().limits(), new SourceFile("Mine.java", "class Mine {} // é\n"));
  }

  public static GradeResult of(Verdict verdict, Limits limits, SourceFile source) {
    return new GradeResult(
        GradeResult.FORMAT_VERSION,
        NIM.id(),
        NIM.title(),
        verdict,
        1,
        "bubblewrap",
        null,
        "What the judge said.",
        null,
        null,
        null,
        null,
        "2027-01-01T12:00:00Z",
        "grundy grade nim-game Mine.java",
        limits,
        List.of(),
        List.of(),
        null,
        null,
        null,
        null,
        null,
        null,
        List.of(
            new CaseResult("sample-01", Verdict.AC, 31, 35, 41_200, true, true, "", null),
            new CaseResult("small-01", verdict, 40, 45, 41_200, false, false, "", null)),
        null,
        List.of(),
        List.of(source),
        null);
  }
}

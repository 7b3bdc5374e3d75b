package grundy.authoring;

import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.problem.CaseData;
import grundy.problem.Problem;

/** The cases that a user's generator and reference make, for one seed after another. */
public record ProgramSeries(
    Problem problem, Helper generator, Helper reference, long seed, int count) implements Series {
  /** Runs a generator or a reference for as many cases as it takes. The caller closes it. */
  public static Helper open(Executable program, Problem problem) {
    return new Helper(program, problem.limits(), /* fresh= */ false, "generate smaller inputs");
  }

  public static Bytes input(Problem problem, Helper generator, long seed)
      throws InterruptedException {
    return problem.asInput(generator.generate(seed), Encoding.DETECT);
  }

  /** A case is named for its seed, so that a second series does not replace the first. */
  @Override
  public String name(int place) {
    return "seed-" + (seed + place);
  }

  @Override
  public CaseData at(int place) throws InterruptedException {
    Bytes input = input(problem, generator, seed + place);
    return new CaseData(input, reference.answer(input, "the input for the seed " + (seed + place)));
  }
}

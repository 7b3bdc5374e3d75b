package grundy.authoring;

import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.problem.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cases that a user's generator and reference make, for one seed after another. */
public record ProgramSeries(
    Problem problem, Helper generator, @Nullable Helper reference, long seed, int count)
    implements Series {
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
  public Bytes input(int place) throws InterruptedException {
    return input(problem, generator, seed + place);
  }

  @Override
  public Optional<Bytes> answer(int place, Bytes input) throws InterruptedException {
    return reference == null
        ? Optional.empty()
        : Optional.of(reference.answer(input, "the input for the seed " + (seed + place)));
  }
}

package grundy.engine.stress;

import grundy.problem.Family;
import grundy.problem.Problem;
import grundy.problem.Size;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Which family and size each run draws from: rounds of all families, from tiny to full size. */
final class Schedule {
  /** Small inputs cost little and shrink easily, so there are more of them. */
  private static final List<Size> ROUNDS = rounds(4, 2, Size.LARGE, Size.MAX);

  /** An input of games holds many tiny ones, and any other only one, so it takes more rounds. */
  private static final List<Size> DESCRIBED_ROUNDS = rounds(30, 8, Size.LARGE, Size.MAX);

  /** With no answers to check, the question is whether the largest inputs are too much. */
  private static final List<Size> UNANSWERED_ROUNDS = rounds(8, 2, Size.MAX, Size.LARGE);

  /** The arguments of one generated input. */
  record Slot(String family, Size size, int index) {}

  private final List<Family> families;
  private final List<Size> rounds;
  private final long runs;

  Schedule(Problem problem, StressPlan plan) {
    this(problem.maker().orElseThrow().families(), problem.games().isPresent(), plan);
  }

  Schedule(List<Family> families, boolean ofGames, StressPlan plan) {
    this.families = families;
    this.runs = plan.runs();
    List<Size> usual =
        ofGames ? ROUNDS : plan.reference() == null ? UNANSWERED_ROUNDS : DESCRIBED_ROUNDS;
    this.rounds = plan.size() == null ? usual : List.of(plan.size());
  }

  private static List<Size> rounds(int tiny, int small, Size then, Size last) {
    return Stream.of(
            Collections.nCopies(tiny, Size.TINY),
            Collections.nCopies(small, Size.SMALL),
            List.of(then, last))
        .flatMap(List::stream)
        .toList();
  }

  /** The runs after which every family has been drawn at every size. */
  int cycle() {
    return rounds.size() * families.size();
  }

  Slot at(long run) {
    // Fewer runs than a cycle are spread over it, so that they too end at full size.
    long place = runs < cycle() && runs > 1 ? run * (cycle() - 1) / (runs - 1) : run;
    int round = (int) (place % cycle()) / families.size();
    Size size = rounds.get(round);
    long index =
        place / cycle() * Collections.frequency(rounds, size) + round - rounds.indexOf(size);
    return new Slot(
        families.get((int) (place % families.size())).name(),
        size,
        (int) (index % Integer.MAX_VALUE));
  }
}

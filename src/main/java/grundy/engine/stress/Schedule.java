package grundy.engine.stress;

import grundy.problem.Family;
import grundy.problem.Size;
import java.util.Collections;
import java.util.List;

/** Which family and size each run draws from: rounds of all families, from tiny to full size. */
final class Schedule {
  /** Small inputs cost little and shrink easily, so there are more of them. */
  private static final List<Size> ROUNDS =
      List.of(
          Size.TINY, Size.TINY, Size.TINY, Size.TINY, Size.SMALL, Size.SMALL, Size.LARGE, Size.MAX);

  /** The arguments of one generated input. */
  record Slot(String family, Size size, int index) {}

  private final List<Family> families;
  private final List<Size> rounds;
  private final long runs;

  Schedule(List<Family> families, StressPlan plan) {
    this.families = families;
    this.runs = plan.runs();
    this.rounds = plan.size() == null ? ROUNDS : List.of(plan.size());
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

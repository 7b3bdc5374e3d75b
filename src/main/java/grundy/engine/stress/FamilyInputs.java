package grundy.engine.stress;

import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Problem;

/** Inputs from a problem's own families. */
record FamilyInputs(Problem problem, Schedule schedule, long seed) implements Inputs {
  @Override
  public Drawn draw(long run) {
    Schedule.Slot slot = schedule.at(run);
    Bytes made =
        problem.maker().orElseThrow().generate(slot.family(), slot.size(), seed, slot.index());
    String source =
        "run "
            + Words.number(run + 1)
            + " ("
            + slot.family()
            + ", "
            + Words.lowerCase(slot.size())
            + ")";
    Bytes input = Bytes.of(made.all());
    return new Drawn(input, source, problem.gamesIn(input), slot);
  }
}

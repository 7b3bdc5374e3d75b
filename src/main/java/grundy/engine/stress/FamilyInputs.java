package grundy.engine.stress;

import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Games;

/** Inputs from a problem's own families. */
record FamilyInputs(Games games, Schedule schedule, long seed) implements Inputs {
  @Override
  public Drawn draw(long run) {
    Schedule.Slot slot = schedule.at(run);
    String input = games.generate(slot.family(), slot.size(), seed, slot.index()).text();
    String source =
        "run "
            + Words.number(run + 1)
            + " ("
            + slot.family()
            + ", "
            + Words.lowerCase(slot.size())
            + ")";
    return new Drawn(Bytes.of(input), source, Integer.parseInt(input, 0, input.indexOf('\n'), 10));
  }
}

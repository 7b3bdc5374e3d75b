package grundy.engine.stress;

import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;

/** Inputs from the user's generator, whose argument is the search's seed, plus one for each run. */
record GeneratorInputs(Problem problem, Helper generator, long seed) implements Inputs {
  @Override
  public Drawn draw(long run) throws InterruptedException {
    long argument = seed + run;
    Bytes printed = generator.generate(argument);
    String source = "the generator's input for the seed " + argument;
    if (problem.form().isEmpty()) {
      return new Drawn(problem.asInput(printed, Encoding.DETECT), source, 0);
    }
    try {
      Bytes input = problem.form().get().tidy(printed);
      return new Drawn(input, source, problem.gamesIn(input));
    } catch (UnusableInputException e) {
      throw generator.fault(
          "with the seed " + argument,
          "its input is not valid (" + e.getMessage() + ")",
          "grundy show " + problem.id() + " gives the format");
    }
  }
}

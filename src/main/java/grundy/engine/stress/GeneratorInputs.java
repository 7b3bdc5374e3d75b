package grundy.engine.stress;

import grundy.engine.judge.Job;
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
    try {
      Bytes input = Job.Input.tidy(problem, printed, Encoding.DETECT);
      problem.form().ifPresent(form -> form.validate(input));
      return new Drawn(input, source, problem.gamesIn(input), null);
    } catch (UnusableInputException e) {
      throw generator.fault(
          "with the seed " + argument,
          "its input is not valid (" + e.getMessage() + ")",
          (problem.files().isPresent() ? "grundy describe" : "grundy show " + problem.id())
              + " gives the format");
    }
  }
}

package grundy.formats.kattis;

import grundy.engine.build.Language;
import grundy.engine.build.ProgramFiles;
import grundy.engine.judge.GradeResult;
import grundy.formats.files.Glob;
import grundy.formats.kattis.Expectation.Overall;
import grundy.formats.kattis.Expectation.Permitted;
import grundy.formats.kattis.Expectation.Required;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A solution that comes with a package, and what the package expects of it. */
public final class Example {
  public final ProgramFiles program;
  final List<Expectation> expectations = new ArrayList<>();

  /** The cases that it must finish well within the time limit. */
  public final List<Permitted> lowerBounds = new ArrayList<>();

  /** Sets of cases, in each of which it must pass the time limit by a margin. */
  public final List<Glob> upperBounds = new ArrayList<>();

  Optional<String> language = Optional.empty();
  public Optional<String> entryPoint = Optional.empty();

  Example(ProgramFiles program) {
    this.program = program;
  }

  /** Such as wrong_answer/Greedy.java. */
  public String name() {
    return program.place().substring(Examples.HOME.length() + 1);
  }

  public boolean expectsNothing() {
    return expectations.isEmpty();
  }

  public boolean isPython() {
    return !program.hasScripts() && program.language().equals(Optional.of(Language.PYTHON));
  }

  /** The verdicts that say best what is expected. There are none if only a score is. */
  public List<Verdict> verdicts() {
    Set<Verdict> found = Set.of();
    for (Expectation each : expectations) {
      if (each instanceof Overall overall) {
        found = overall.verdicts();
      } else if (each instanceof Required required) {
        found = required.verdicts();
      } else if (each instanceof Permitted permitted
          && found.isEmpty()
          && permitted.cases().equals(Glob.ALL)) {
        found = permitted.verdicts();
      }
    }
    return found.stream().sorted().toList();
  }

  /** What the result lacks, a clause each. */
  public List<String> breaches(GradeResult result) {
    if (result.verdict() == Verdict.CE && !verdicts().contains(Verdict.CE)) {
      return List.of("no case ran");
    }
    return expectations.stream().flatMap(each -> each.breach(result).stream()).distinct().toList();
  }

  /** Whether a case after its first failure can matter. */
  boolean needsEveryCase() {
    return expectations.stream()
        .anyMatch(
            each ->
                each instanceof Required
                    || each instanceof Expectation.Message
                    || each instanceof Expectation.Scores
                    || (each instanceof Permitted permitted
                        && !permitted.equals(Examples.ALL_PASS)));
  }
}

package grundy.formats.kattis;

import grundy.engine.Engine;
import grundy.engine.build.Language;
import grundy.engine.build.ProgramFiles;
import grundy.engine.build.ToolBuilder;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Grades a package's example solutions, in any language that this machine can run. */
public final class ExampleGrader {

  private final ProblemFolder folder;
  private final Constants constants;
  private final Engine engine;
  private final ToolBuilder builder;
  private final Languages languages;

  public ExampleGrader(
      ProblemFolder folder,
      Constants constants,
      Engine engine,
      ToolBuilder builder,
      Languages languages) {
    this.folder = folder;
    this.constants = constants;
    this.engine = engine;
    this.builder = builder;
    this.languages = languages;
  }

  public Engine engine() {
    return engine;
  }

  /**
   * Runs it on every case that its expectations can depend on.
   *
   * @throws UnusableInputException with a clause, if it cannot be run here
   */
  public GradeResult grade(
      Problem problem, Example example, Limits limits, Consumer<Event> listener)
      throws InterruptedException {
    StopAfter stop = example.needsEveryCase() ? StopAfter.LAST_CASE : StopAfter.FAILURE;
    return grade(problem, example, limits, stop, /* fresh= */ false, listener);
  }

  public GradeResult grade(
      Problem problem,
      Example example,
      Limits limits,
      StopAfter stop,
      boolean fresh,
      Consumer<Event> listener)
      throws InterruptedException {
    ProgramFiles program = example.program;
    if (example.language.filter(code -> !code.matches("java|c|cpp|python3\\w*")).isPresent()) {
      throw new UnusableInputException(
          "is in " + example.language.get() + ", which Grundy does not run");
    } else if (!program.hasScripts() && program.language().isEmpty()) {
      throw new UnusableInputException("is not in Java, C, C++ or Python");
    }
    engine.add(problem);
    GradeOptions options =
        GradeOptions.of(Purpose.VERDICT, limits)
            .withStopAfter(stop)
            .withFresh(fresh)
            .withJobs(GradeOptions.defaultJobs())
            .withEntry(example.entryPoint.orElse(null), null);
    Job empty = Job.of(problem, new Submission(List.of()), options, "");
    Optional<String> objection = program.language().flatMap(languages::objectionTo);
    try {
      if (objection.isPresent()) {
        throw new ToolBuilder.BuildFailure("is in a language that is " + objection.get());
      } else if (program.isJava()) {
        return engine.grade(Job.of(problem, sources(program), options, ""), listener);
      } else if (program.files().values().stream().mapToLong(Bytes::length).sum()
          > problem.rules().maxSourceBytes()) {
        throw new ToolBuilder.BuildFailure("is larger than the problem's limit on code");
      }
      return engine.grade(empty, builder.build("the program", complete(example)), listener);
    } catch (ToolBuilder.BuildFailure e) {
      return GradeResult.builder(problem, empty)
          .verdict(Verdict.CE, Words.sentenceEnd("It " + e.getMessage()))
          .build();
    } catch (IOException e) {
      return GradeResult.builder(problem, empty).fault(Reasons.of(e)).build();
    }
  }

  private static Submission sources(ProgramFiles program) throws ToolBuilder.BuildFailure {
    try {
      return program.asSubmission();
    } catch (UnusableInputException e) {
      throw new ToolBuilder.BuildFailure("cannot be read: " + e.getMessage());
    }
  }

  /** With the files that the package includes for its language, and its entry point as the main. */
  private ProgramFiles complete(Example example) {
    TreeMap<String, Bytes> files = new TreeMap<>(example.program.files());
    example.program.language().ifPresent(language -> files.putAll(included(language)));
    example
        .entryPoint
        .filter(unused -> example.isPython())
        .map(files::get)
        .ifPresent(main -> files.put("__main__.py", main));
    return new ProgramFiles(example.program.place(), files);
  }

  private Map<String, Bytes> included(Language language) {
    String own = "include/" + (language == Language.PYTHON ? "python3" : Words.lowerCase(language));
    String home = folder.has(own) ? own : "include/default";
    Map<String, Bytes> files = new TreeMap<>();
    if (folder.has(home)) {
      files.putAll(PackagePrograms.read(folder, home, constants).files());
    }
    for (Language other : EnumSet.complementOf(EnumSet.of(language))) {
      files.keySet().removeIf(other::isSource);
    }
    return files;
  }
}

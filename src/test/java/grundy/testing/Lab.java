package grundy.testing;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.Engine;
import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Role;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Executable;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.FileCache;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.ProblemFiles;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Real compiling and grading for tests, with one warm compiler that ends with the test JVM. */
public final class Lab {
  public static final Path SUBMISSIONS = Path.of("src/test/submissions");
  public static final SourceCompiler COMPILER = SourceCompiler.start(List.of());

  private Lab() {}

  public static Machine machine(SandboxMode mode) {
    return machine(mode, Map.of());
  }

  public static Machine machine(SandboxMode mode, Map<String, String> variables) {
    Map<String, String> environment = new HashMap<>(Map.of("PATH", System.getenv("PATH")));
    environment.putAll(variables);
    return new Machine(mode, environment, Optional.empty());
  }

  /** A machine that confines, or a skipped test. */
  public static Machine confinedMachine() throws InterruptedException {
    Needs.program("bwrap");
    Machine machine = machine(SandboxMode.AUTO);
    if (!machine.confinement(Limits.DEFAULT).confined()) {
      machine.close();
      Needs.that(false, "bubblewrap cannot start here");
    }
    return machine;
  }

  /** The Java files under a folder of the sample submissions, in order. */
  public static List<Path> samples(String folder) {
    try (Stream<Path> files = Files.walk(SUBMISSIONS.resolve(folder))) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The verdict that a sample must get, which is the name of its folder. */
  public static Verdict filedUnder(Path file) {
    return Verdict.valueOf(file.getParent().getFileName().toString());
  }

  public static Submission read(Path file) {
    return SubmissionReader.read(
        Path.of("").toAbsolutePath(),
        List.of(file.toString()),
        InputStream.nullInputStream(),
        Encoding.DETECT);
  }

  public static Compiled compile(Path file) throws InterruptedException {
    return compile(read(file));
  }

  public static Compiled compile(String source) throws InterruptedException {
    return compile(new Submission(List.of(new SourceFile("Solution.java", source))));
  }

  private static Compiled compile(Submission submission) throws InterruptedException {
    Compilation compilation = COMPILER.compile(submission, EntryChoice.ANY_MAIN);
    assertThat(compilation).isInstanceOf(Compiled.class);
    return (Compiled) compilation;
  }

  /** A generator, reference or checker in Java. */
  public static Executable helper(Machine machine, Role role, Problem problem, Submission source)
      throws InterruptedException {
    Engine engine = engine(machine, problem);
    HelperBuilder builder =
        new HelperBuilder(
            engine.newBuilder(new FileCache(Path.of("target/unused-cache"), 0), Limits.DEFAULT),
            Encoding.DETECT);
    try {
      return builder.build(role, problem, source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Options that grade as {@code grade} does, without looking further into a failure. */
  public static GradeOptions options(Limits limits, GradeOptions.StopAfter stop, boolean fresh) {
    return GradeOptions.of(Purpose.VERDICT, limits)
        .withStopAfter(stop)
        .withFresh(fresh)
        .withJobs(2);
  }

  /** It knows the problem. It is not to be closed, since it has the shared compiler. */
  public static Engine engine(Machine machine, Problem problem) {
    Engine engine = new Engine(machine, COMPILER, Catalog::problems);
    engine.add(problem);
    return engine;
  }

  public static GradeResult grade(Machine machine, Problem problem, Path file, GradeOptions options)
      throws InterruptedException {
    return engine(machine, problem)
        .grade(Job.of(problem, read(file), options, "grundy grade"), event -> {});
  }

  /** A problem of games whose only case is this input. */
  public static Problem withInput(String id, String input) {
    Problem problem = Catalog.find(id);
    Bytes answer = problem.games().orElseThrow().solve(Bytes.of(input));
    CaseData data = new CaseData(Bytes.of(input), answer);
    return problem.withCases(
        seed -> List.of(new TestCase(Job.INPUT_CASE, TestCase.SAMPLE, () -> data)));
  }

  /** A problem as a folder gives it, with no cases yet. */
  public static Problem own(String id, String title, Limits limits, Checker checker) {
    return Problem.builder(id, title, limits, checker).files(new NoFiles(id)).build();
  }

  private record NoFiles(String name) implements ProblemFiles {
    @Override
    public void pack(Path zip) {
      throw new UnsupportedOperationException();
    }

    @Override
    public String nameOf(Path file) {
      throw new UnsupportedOperationException();
    }
  }
}

package grundy.classroom;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.roster.Download;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.KeptJvm;
import grundy.engine.run.Machine;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.testing.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;

/** Real batches on a problem of two cases, whose answer is its input. Tests change the fields. */
final class Classroom implements Batch.Listener, AutoCloseable {
  static final String ECHO = program("System.out.println(word);");
  static final String BROKEN = "class Solution { int x }";

  final Path in;
  final Path out;
  final AtomicInteger casesMade = new AtomicInteger();
  final Set<KeptJvm> keptJvms = ConcurrentHashMap.newKeySet();
  String secret = "swordfish";
  Checker checker = new LineChecker();
  Limits limits = Limits.DEFAULT;
  long seed = Problem.DEFAULT_SEED;
  String version = "1";
  boolean hideCases;
  boolean replace;
  byte[] gradebook;
  List<String> remarks = List.of();

  private final Machine machine = Lab.machine(SandboxMode.OFF);

  Classroom(Path folder) throws IOException {
    in = Files.createDirectory(folder.resolve("in"));
    out = folder.resolve("out");
  }

  static String program(String statements) {
    return """
           class Solution {
             public static void main(String[] args) throws Exception {
               String word = new String(System.in.readAllBytes()).trim();
               boolean secret = !word.equals("hello");
               %s
             }
           }
           """
        .formatted(statements);
  }

  void handIn(String name, String source) throws IOException {
    Files.createDirectories(in.resolve(name).getParent());
    Files.writeString(in.resolve(name), source);
  }

  /** Starts another download. */
  void clear() throws IOException {
    PathUtils.deleteDirectory(in);
    Files.createDirectory(in);
  }

  List<Mark> grade() throws IOException, InterruptedException {
    return rows().stream().map(row -> row.marks().get(0)).toList();
  }

  List<MarkRow> rows() throws IOException, InterruptedException {
    Problem problem = Lab.own("echo", "Echo", limits, checker).withCases(unused -> cases());
    Assignment set = Assignment.of(problem.id(), problem.title());
    BatchSettings settings =
        new BatchSettings(
            (hideCases ? set.withCasesHidden() : set).withSeed(seed),
            List.of(
                new BatchSettings.Task(
                    set.problems().get(0),
                    problem,
                    GradeOptions.of(GradeOptions.Purpose.MARK, limits)
                        .withSeed(seed)
                        .withStopAfter(GradeOptions.StopAfter.LAST_CASE),
                    List.of())),
            true,
            machine.confinement(limits),
            version);
    try (Download download =
            Download.open(in, "in", unused -> false, unused -> false, Encoding.DETECT);
        OutputFolder folder = OutputFolder.open(out, "out")) {
      Gradebook book =
          gradebook == null
              ? null
              : Gradebook.forDownload(gradebook, "book", null, settings, Encoding.DETECT);
      Marks marks =
          new Batch(settings, folder, this, null)
              .run(
                  new Cohort(download.people(), settings, folder, replace),
                  new NotingJvms(Lab.engine(machine, problem), keptJvms),
                  2,
                  book,
                  Overrides.none());
      remarks = marks.remarks();
      return marks.all();
    }
  }

  private record NotingJvms(Grader engine, Set<KeptJvm> noted) implements Grader {
    @Override
    public void add(Problem problem) {
      engine.add(problem);
    }

    @Override
    public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
      return engine.grade(job, listener);
    }

    @Override
    public GradeResult grade(Job job, KeptJvm kept, Consumer<Event> listener)
        throws InterruptedException {
      noted.add(kept);
      return engine.grade(job, kept, listener);
    }
  }

  String read(String file) throws IOException {
    return Files.readString(out.resolve(file));
  }

  private List<TestCase> cases() {
    return List.of(
        echo("sample", TestCase.SAMPLE, "hello"), echo("telling-name", TestCase.SECRET, secret));
  }

  private TestCase echo(String name, String group, String word) {
    return new TestCase(
        name,
        group,
        () -> {
          casesMade.incrementAndGet();
          return new CaseData(Bytes.of(word), Bytes.of(word));
        });
  }

  @Override
  public void finished(MarkRow row) {}

  @Override
  public void waiting() {}

  @Override
  public void close() {
    machine.close();
  }
}

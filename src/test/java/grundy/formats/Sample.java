package grundy.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.Engine;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.FileCache;
import grundy.problem.Ruling;
import grundy.problem.TestCase;
import grundy.testing.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A problem that a test writes file by file, and then reads. */
public final class Sample implements AutoCloseable {
  public final Path folder;
  public final List<String> notes = new ArrayList<>();
  final Map<String, String> environment = new HashMap<>();
  private final Path home;
  private final List<Runnable> cleanUps = new ArrayList<>();

  /** It is called "p", and lies in {@code home}. */
  public Sample(Path home) throws IOException {
    this.home = home;
    this.folder = Files.createDirectories(home.resolve("p"));
    environment.put("PATH", System.getenv("PATH"));
  }

  public Sample file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  Sample file(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.write(folder.resolve(name), bytes);
    return this;
  }

  /** Each holds its own name. */
  Sample files(String... names) throws IOException {
    for (String name : names) {
      file(name, name + "\n");
    }
    return this;
  }

  public Sample testCase(String stem, String input, String answer) throws IOException {
    return file(stem + ".in", input).file(stem + ".ans", answer);
  }

  /** Everything under one wrapping folder, as an archiver would have it. */
  public Path zip(String name) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(home.resolve(name)));
        Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        zip.putNextEntry(new ZipEntry(home.relativize(file).toString()));
        Files.copy(file, zip);
      }
    }
    return home.resolve(name);
  }

  OwnProblem read() throws InterruptedException {
    return read(folder);
  }

  OwnProblem read(Path path) throws InterruptedException {
    Machine machine = Lab.machine(SandboxMode.AUTO, environment);
    cleanUps.add(machine::close);
    return read(path, machine);
  }

  OwnProblem read(Path path, Machine machine) throws InterruptedException {
    Engine engine = new Engine(machine, Lab.COMPILER, List::of);
    cleanUps.add(0, engine::release);
    FileCache cache = new FileCache(home.resolve("cache"), 64 << 20);
    return ProblemReader.read(
        path,
        "p",
        engine,
        new ReadOptions(environment, cache, Optional.empty(), Encoding.DETECT, notes::add));
  }

  /** Grades a program whose line 4 is the body, with a Scanner {@code in} and {@code out}. */
  GradeResult grade(Machine machine, String body) throws Exception {
    Path file =
        Files.writeString(
            home.resolve("Main.java"),
            """
        class Main {
          public static void main(String[] args) throws Exception {
            var in = new java.util.Scanner(System.in); var out = System.out;
            %s
          }
        }
        """
                .formatted(body));
    OwnProblem problem = read(folder, machine);
    return Lab.grade(machine, problem.judged(), file, GradeOptions.defaults(problem.judged()));
  }

  static List<String> names(OwnProblem problem) {
    return problem.cases().stream().map(TestCase::name).toList();
  }

  /** Why the output is wrong for the case of that name, if it is. */
  static Optional<String> check(OwnProblem problem, String name, String output) throws IOException {
    TestCase testCase = problem.cases().get(names(problem).indexOf(name));
    Ruling ruling = problem.judged().checker().check(testCase.data().get(), Bytes.of(output));
    return Optional.of(ruling.message()).filter(unused -> !ruling.accepted());
  }

  @Override
  public void close() {
    cleanUps.forEach(Runnable::run);
    cleanUps.clear();
  }
}

package grundy.formats;

import grundy.engine.Engine;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.run.Assertions;
import grundy.engine.run.Program;
import grundy.engine.run.ResidentJvm;
import grundy.engine.run.Tool;
import grundy.engine.stress.Helper;
import grundy.engine.stress.HelperProgram;
import grundy.formats.FolderSettings.Role;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.io.FileCache;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds a generator, reference or checker from its one file, and those beside it that it uses. */
public final class HelperBuilder {
  private static final Pattern USED =
      Pattern.compile(
          "(?m)^\\h*(?:#\\h*include\\h*[\"<](\\w[\\w./-]*)[\">]|(?:import|from)\\h+(\\w+))");
  private static final Limits CHECKER_LIMITS = new Limits(30_000, 2_048, 8L << 20);

  private final Engine engine;
  private final Encoding encoding;
  private final ToolBuilder tools;

  public HelperBuilder(Engine engine, FileCache cache, Encoding encoding, Limits ofSubmission) {
    this.engine = engine;
    this.encoding = encoding;
    this.tools = new ToolBuilder(engine, cache, ofSubmission);
  }

  /**
   * A generator or a reference. The path is as the user typed it, and - is Java on {@code stdin}.
   */
  public synchronized HelperProgram build(
      Role role, Problem problem, Path base, String typed, InputStream stdin)
      throws InterruptedException {
    if (isJava(typed)) {
      Submission source = SubmissionReader.read(base, List.of(typed), stdin, encoding);
      return role == Role.GENERATOR
          ? HelperProgram.generator(source, engine.compiler(), engine.machine())
          : HelperProgram.reference(source, problem, engine.compiler(), engine.machine());
    }
    Path file = base.resolve(typed);
    String name = nameOf(role, file);
    ProgramFiles program = read(name, file);
    Tool tool = orRefuse(name, () -> program.build(tools, Helper.limits(problem.limits())));
    return new HelperProgram.Built(name, tools.toolbox(), tool);
  }

  public HelperProgram build(Role role, Problem problem, Path file) throws InterruptedException {
    return build(
        role,
        problem,
        file.resolveSibling(""),
        String.valueOf(file.getFileName()),
        InputStream.nullInputStream());
  }

  /** Its sources are added to the problem's digest. */
  synchronized Checker checker(Path file, Digest digest) throws InterruptedException {
    String name = nameOf(Role.CHECKER, file);
    String typed = String.valueOf(file.getFileName());
    if (!isJava(typed)) {
      ProgramFiles program = read(name, file);
      program.addTo(digest);
      Tool tool = orRefuse(name, () -> program.build(tools, CHECKER_LIMITS));
      return new TestlibChecker(name, tools.toolbox(), tool, CHECKER_LIMITS, Optional::empty);
    }
    Submission source =
        SubmissionReader.read(
            file.resolveSibling(""), List.of(typed), InputStream.nullInputStream(), encoding);
    Compilation compilation = engine.compiler().compile(source, new EntryChoice(null, null, null));
    if (!(compilation instanceof Compiled compiled)) {
      throw HelperProgram.refusal(
          name, "cannot run: " + ((Compilation.Failed) compilation).message());
    }
    compiled.sources().forEach(each -> digest.add(each.name()).add(each.text()));
    Tool tool = orRefuse(name, () -> tools.install(compiled.program(), Map.of(), CHECKER_LIMITS));
    Program asserting = Assertions.enabledIn(compiled.program());
    TestlibChecker checker =
        new TestlibChecker(
            name,
            tools.toolbox(),
            tool,
            CHECKER_LIMITS,
            () -> Optional.of(new ResidentJvm(engine.machine(), asserting, CHECKER_LIMITS)));
    engine.onClose(checker::close);
    return checker;
  }

  private static boolean isJava(String typed) {
    return Stream.of(Language.CPP, Language.C, Language.PYTHON)
        .noneMatch(each -> each.isSource(typed));
  }

  private static String nameOf(Role role, Path file) {
    return "the " + Words.lowerCase(role) + " " + file.getFileName();
  }

  private ProgramFiles read(String name, Path file) {
    if (!Files.isRegularFile(file)) {
      throw new UnusableInputException(
          name + " does not exist; check the name and the folder that you are in");
    }
    try {
      Path real = file.toRealPath();
      ProblemFolder home = new ProblemFolder(real.resolveSibling(""), name, encoding);
      SortedMap<String, Bytes> files = new TreeMap<>();
      add(home, String.valueOf(real.getFileName()), files);
      return new ProgramFiles(name, files);
    } catch (IOException e) {
      throw new UnusableInputException("cannot read " + name + ": " + Reasons.of(e), e);
    }
  }

  private static void add(ProblemFolder home, String name, Map<String, Bytes> files) {
    String text = home.text(name);
    files.put(name, Bytes.of(text));
    for (Matcher used = USED.matcher(text); used.find(); ) {
      String other = used.group(1) == null ? used.group(2) + ".py" : used.group(1);
      if (!other.contains("..")
          && !files.containsKey(other)
          && home.has(other)
          && !home.isFolder(other)) {
        add(home, other, files);
      }
    }
  }

  private interface Build {
    Tool run() throws ToolBuilder.BuildFailure, IOException, InterruptedException;
  }

  private static Tool orRefuse(String name, Build build) throws InterruptedException {
    try {
      return build.run();
    } catch (ToolBuilder.BuildFailure | UnusableInputException e) {
      String clause = Reasons.of(e);
      boolean lacksTestlib = clause.matches("(?s).*testlib\\.h.*(No such file|not found).*");
      throw HelperProgram.refusal(name, clause + (lacksTestlib ? "; put testlib.h beside it" : ""));
    } catch (IOException e) {
      throw new JudgeFaultException(name + " cannot be built: " + Reasons.of(e), e);
    }
  }
}

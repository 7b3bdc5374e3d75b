package grundy.engine.build;

import static java.util.Objects.requireNonNullElse;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.DataFiles;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.IncludedSources;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.rewrite.Assertions;
import grundy.engine.rewrite.ChoiceRewriter;
import grundy.engine.rewrite.Program;
import grundy.engine.run.Executable;
import grundy.engine.run.JavaExecutable;
import grundy.engine.run.Tool;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Builds a generator, reference or checker from its one file, and those beside it that it uses. */
public final class HelperBuilder {
  private static final Pattern USED =
      Pattern.compile(
          "(?m)^\\h*(?:#\\h*include\\h*[\"<]([\\w.][\\w./ +-]*)[\">]|import\\h+([\\w., ]+)|from\\h+([\\w.]+)\\h+import\\h+([\\w, ]*))");

  private static final int MAX_SOURCE_MIB = 4;

  private final ToolBuilder tools;
  private final Encoding encoding;

  public HelperBuilder(ToolBuilder tools, Encoding encoding) {
    this.tools = tools;
    this.encoding = encoding;
  }

  /**
   * A generator or a reference. The path is as the user typed it, and - is Java on {@code stdin}.
   */
  public Executable build(Role role, Problem problem, Path base, String typed, InputStream stdin)
      throws InterruptedException {
    Problem solved = role == Role.REFERENCE ? problem : null;
    Executable built = build(role, solved, base, typed, stdin, new Digest());
    return solved == null ? built : built.offering(problem.rules().usualSetup().named());
  }

  public Executable build(Role role, Problem problem, Path file) throws InterruptedException {
    return build(
        role, problem, file.resolveSibling(""), nameOf(file), InputStream.nullInputStream());
  }

  public Executable build(Role role, Problem problem, Submission source)
      throws IOException, InterruptedException {
    return java(role, compile(source, role == Role.REFERENCE ? problem : null), new Digest());
  }

  /** Its sources are added to the problem's digest. */
  public Executable checker(Path file, Digest digest) throws InterruptedException {
    return build(Role.CHECKER, file, digest);
  }

  /** The same for an interactor, which always runs in a process of its own. */
  public Tool interactor(Path file, Digest digest) throws InterruptedException {
    return (Tool) build(Role.INTERACTOR, file, digest);
  }

  private Executable build(Role role, Path file, Digest digest) throws InterruptedException {
    return build(
        role, null, file.resolveSibling(""), nameOf(file), InputStream.nullInputStream(), digest);
  }

  private synchronized Executable build(
      Role role,
      @Nullable Problem solved,
      Path base,
      String typed,
      InputStream stdin,
      Digest digest)
      throws InterruptedException {
    String name = role.nameOf(nameOf(base.resolve(typed)));
    try {
      if (Stream.of(Language.CPP, Language.C, Language.PYTHON)
          .noneMatch(each -> each.isSource(typed))) {
        Submission source = SubmissionReader.read(base, List.of(typed), stdin, encoding);
        return java(role, compile(source, solved), digest);
      }
      ProgramFiles program = read(name, base.resolve(typed), encoding);
      program.addTo(digest);
      return tool(program);
    } catch (IOException e) {
      throw new JudgeFaultException(name + " cannot be built: " + Reasons.of(e), e);
    }
  }

  /** Where the problem includes sources, a reference may use them or be a whole program. */
  private Compilation compile(Submission source, @Nullable Problem solved)
      throws InterruptedException {
    if (solved == null) {
      return tools.compiler.compile(source, EntryChoice.ANY_MAIN);
    }
    Compilation joined =
        new IncludedSources(solved).compileWith(tools.compiler, source, null, null);
    if (joined instanceof Compiled || solved.rules().includedSources().isEmpty()) {
      return joined;
    }
    Compilation alone = tools.compiler.compile(source, EntryChoice.ANY_MAIN);
    return alone instanceof Compiled ? alone : joined;
  }

  private Executable java(Role role, Compilation compilation, Digest digest) throws IOException {
    String name = role.nameOf(compilation.sources().get(0).name());
    if (!(compilation instanceof Compiled compiled)) {
      throw Role.refusal(name, "cannot run: " + ((Compilation.Failed) compilation).message());
    }
    compiled.sources().forEach(each -> digest.add(each.name()).add(each.text()));
    compiled.program().resources().forEach((file, data) -> digest.add(file).add(Bytes.of(data)));
    if (role == Role.INTERACTOR) {
      return tools.install(name, compiled.program(), Map.of());
    }
    Program asserting = Assertions.enabledIn(compiled.program());
    return JavaExecutable.helper(
        tools.machine,
        name,
        role == Role.GENERATOR ? ChoiceRewriter.recording(asserting) : asserting,
        compiled.fileByClass(),
        role == Role.CHECKER ? tools.install(name, compiled.program(), Map.of()) : null);
  }

  private Tool tool(ProgramFiles program) throws IOException, InterruptedException {
    try {
      return tools.build(program.place(), program);
    } catch (ToolBuilder.BuildFailure | UnusableInputException e) {
      String clause = Reasons.of(e);
      boolean lacksTestlib = clause.matches("(?s).*testlib\\.h.*(No such file|not found).*");
      throw Role.refusal(
          program.place(), clause + (lacksTestlib ? "; put testlib.h beside it" : ""));
    }
  }

  /** A helper's file, with its resources and the files beside it that it uses or may use. */
  public static ProgramFiles sourcesOf(Path file, Encoding encoding) {
    if (!Language.JAVA.isSource(nameOf(file))) {
      return read(nameOf(file), file, encoding);
    }
    Submission source =
        SubmissionReader.read(
            file.resolveSibling(""),
            List.of(nameOf(file)),
            InputStream.nullInputStream(),
            encoding);
    SortedMap<String, Bytes> files = new TreeMap<>();
    Stream.concat(
            Stream.of(source),
            Stream.ofNullable(source.neighbourhood()).flatMap(near -> near.files().stream()))
        .flatMap(each -> each.files().stream())
        .forEach(each -> files.putIfAbsent(each.name(), Bytes.of(each.text())));
    DataFiles.onClassPath(source.resources(), source.files())
        .forEach((name, data) -> files.putIfAbsent(name, Bytes.of(data)));
    return new ProgramFiles(nameOf(file), files);
  }

  private static ProgramFiles read(String name, Path file, Encoding encoding) {
    if (!Files.isRegularFile(file)) {
      throw new UnusableInputException(
          name + " does not exist; check the name and the folder that you are in");
    }
    try {
      Path real = file.toRealPath();
      SortedMap<String, Bytes> files = new TreeMap<>();
      add(real.resolveSibling(""), nameOf(real), files, encoding);
      return new ProgramFiles(name, files);
    } catch (IOException | UncheckedIOException e) {
      throw new UnusableInputException("cannot read " + name + ": " + Reasons.of(e), e);
    }
  }

  private static void add(Path home, String name, Map<String, Bytes> files, Encoding encoding)
      throws IOException {
    Path file = home.resolve(name);
    if (!file.toRealPath().startsWith(home) || Files.size(file) > MAX_SOURCE_MIB << 20) {
      throw new IOException(
          name + " is over " + MAX_SOURCE_MIB + " MiB, or a link that leads out of its folder");
    }
    String text = new CleanText(file, encoding).text().replace('\u00a0', ' ');
    files.put(name, Bytes.of(text));
    for (Matcher used = USED.matcher(text); used.find(); ) {
      for (String other : placesOf(used, Path.of(name).resolveSibling(""))) {
        if (!other.startsWith("..")
            && !files.containsKey(other)
            && Files.isRegularFile(home.resolve(other))) {
          add(home, other, files, encoding);
        }
      }
    }
  }

  /** Where an included file or an imported module may be: beside its user, or at the top. */
  private static List<String> placesOf(Matcher used, Path beside) {
    List<String> names = new ArrayList<>();
    if (used.group(1) != null) {
      names.add(used.group(1));
    } else {
      String from = used.group(3) == null ? "" : used.group(3) + ".";
      for (String item : requireNonNullElse(used.group(2), used.group(4)).split(",", -1)) {
        String module = "";
        for (String part : (from + item.strip().split(" ", -1)[0]).split("\\.", -1)) {
          if (!part.isEmpty()) {
            names.addAll(List.of(module + part + ".py", module + part + "/__init__.py"));
            module += part + "/";
          }
        }
      }
    }
    return names.stream()
        .flatMap(name -> Stream.of(beside.resolve(name), Path.of(name)))
        .map(place -> FilenameUtils.separatorsToUnix(place.normalize().toString()))
        .toList();
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}

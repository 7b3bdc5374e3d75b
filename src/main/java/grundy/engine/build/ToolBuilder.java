package grundy.engine.build;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.rewrite.Assertions;
import grundy.engine.rewrite.Program;
import grundy.engine.run.Machine;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Tool;
import grundy.engine.run.Toolbox;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.FileCache;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CompileLimits;
import grundy.problem.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Builds a package's programs, confined as a submission is. It belongs to one thread. */
public final class ToolBuilder {
  /** The program's own fault, as a clause: "does not compile: …". */
  public static final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    public BuildFailure(String clause) {
      super(clause);
    }
  }

  public static final CompileLimits USUAL_LIMITS = new CompileLimits(120_000, 2048);

  private static final int MAX_BUILT_BYTES = 256 << 20;
  private static final String BINARY = "grundy-program";
  private static final int LONGEST_COMPLAINT = 400;

  final Machine machine;
  final SourceCompiler compiler;
  private final Toolbox toolbox;
  private final FileCache cache;
  private final Limits ofBuild;

  /** What it builds lasts until the toolbox is closed. */
  public ToolBuilder(
      Machine machine,
      SourceCompiler compiler,
      Toolbox toolbox,
      FileCache cache,
      CompileLimits limits) {
    this.machine = machine;
    this.compiler = compiler;
    this.toolbox = toolbox;
    this.cache = cache;
    this.ofBuild = new Limits(limits.cpuMillis(), limits.memoryMib(), MAX_BUILT_BYTES);
  }

  /** A builder whose compilers and scripts have other limits. */
  public ToolBuilder within(CompileLimits limits) {
    return new ToolBuilder(machine, compiler, toolbox, cache, limits);
  }

  /**
   * Makes a program ready to run.
   *
   * @param name what messages call it
   * @throws UnusableInputException with a clause, if this machine has no means to build it
   */
  public Tool build(String name, ProgramFiles program)
      throws BuildFailure, IOException, InterruptedException {
    if (program.hasScripts()) {
      return scripted(name, program);
    }
    Language language =
        program
            .language()
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        "is not in Java, C, C++ or Python; give it build and run scripts"));
    return switch (language) {
      case JAVA -> java(name, program);
      case CPP -> compiled(name, program, language, "-std=gnu++2a", "g++", "clang++", "c++");
      case C -> compiled(name, program, language, "-std=gnu17", "gcc", "clang", "cc");
      case PYTHON -> python(name, program);
    };
  }

  private Tool scripted(String name, ProgramFiles program)
      throws BuildFailure, IOException, InterruptedException {
    Path home = toolbox.install(program.files());
    if (program.files().containsKey(ProgramFiles.BUILD)) {
      make(home, List.of(home.resolve(ProgramFiles.BUILD).toString()), "fails to build");
    }
    Path run = home.resolve(ProgramFiles.RUN);
    if (!run.toFile().isFile()) {
      throw new BuildFailure("has no run script after its build");
    }
    return new Tool(toolbox, name, home, List.of(run.toString()));
  }

  private Tool java(String name, ProgramFiles program)
      throws BuildFailure, IOException, InterruptedException {
    Compilation compilation = compiler.compile(program.asSubmission(), EntryChoice.ANY_MAIN);
    if (!(compilation instanceof Compilation.Compiled compiled)) {
      throw new BuildFailure("does not compile: " + ((Compilation.Failed) compilation).message());
    }
    return install(name, compiled.program(), program.files());
  }

  Tool install(String name, Program program, Map<String, Bytes> beside) throws IOException {
    Map<String, Bytes> files = new HashMap<>(beside);
    program.resources().forEach((file, data) -> files.put(file, Bytes.of(data)));
    Assertions.enabledIn(program)
        .classes()
        .forEach((type, code) -> files.put(type.replace('.', '/') + ".class", Bytes.of(code)));
    return Tool.java(toolbox, name, toolbox.install(files), program.mainClass());
  }

  private Tool compiled(
      String name, ProgramFiles program, Language language, String standard, String... names)
      throws BuildFailure, IOException, InterruptedException {
    Path driver = find(names);
    List<String> command =
        new ArrayList<>(List.of(driver.toString(), "-O2", standard, "-I.", "-o", BINARY));
    program.sourcesIn(language).forEach(source -> command.add("./" + source));
    if (language == Language.CPP) {
      program.sourcesIn(Language.C).stream()
          .filter(source -> !isIncluded(source, program))
          .forEach(source -> command.addAll(List.of("-x", "c", "./" + source)));
    }
    command.addAll(List.of("-lm", "-pthread"));
    Digest digest = new Digest().add(command + " " + driver.toFile().lastModified());
    digest.add(ofBuild.cpuMillis() + " " + ofBuild.memoryMib());
    program.addTo(digest);
    String key = digest.hex();

    Optional<byte[]> binary = cache.get(key);
    Map<String, Bytes> files = new HashMap<>(program.files());
    binary.ifPresent(bytes -> files.put(BINARY, Bytes.of(bytes)));
    Path home = toolbox.install(files);
    if (binary.isEmpty()) {
      make(home, command, "does not compile");
      Toolbox.readBack(home, BINARY, MAX_BUILT_BYTES).ifPresent(bytes -> cache.put(key, bytes));
    }
    return new Tool(toolbox, name, home, List.of(home.resolve(BINARY).toString()));
  }

  private static boolean isIncluded(String source, ProgramFiles program) {
    return program.files().keySet().stream()
        .anyMatch(name -> program.text(name).contains(FilenameUtils.getName(source) + '"'));
  }

  private Tool python(String name, ProgramFiles program)
      throws BuildFailure, IOException, InterruptedException {
    if (program.sourcesIn(Language.PYTHON).stream()
        .map(program::text)
        .anyMatch(ProgramFiles::isPython2)) {
      throw new UnusableInputException(
          "is in Python 2, which Grundy does not run; convert it to Python 3");
    }
    Path interpreter = find("python3", "pypy3");
    String main = pythonMain(program);
    Path home = toolbox.install(program.files());
    return new Tool(
        toolbox, name, home, List.of(interpreter.toString(), "-B", home.resolve(main).toString()));
  }

  private static String pythonMain(ProgramFiles program) throws BuildFailure {
    List<String> sources = program.sourcesIn(Language.PYTHON);
    for (String usual : List.of("__main__.py", "main.py")) {
      Optional<String> main =
          sources.stream().filter(name -> FilenameUtils.getName(name).equals(usual)).findFirst();
      if (main.isPresent()) {
        return main.get();
      }
    }
    // The main file is then the one that no other imports.
    List<String> unimported = new ArrayList<>(sources);
    for (String source : sources.size() == 1 ? List.<String>of() : sources) {
      List<String> imported =
          program
              .text(source)
              .lines()
              .filter(line -> line.matches("\\s*(import|from)\\s.*"))
              .flatMap(line -> List.of(line.split("\\W+")).stream())
              .toList();
      unimported.removeIf(
          name ->
              name.endsWith("__init__.py")
                  || imported.contains(FilenameUtils.getName(name).replaceFirst("\\.py3?$", "")));
    }
    if (unimported.contains(FilenameUtils.getName(program.place()))) {
      // A submission of one file, beside included files that it does not use.
      return FilenameUtils.getName(program.place());
    } else if (unimported.size() != 1) {
      throw new BuildFailure("has several Python files; name the main one __main__.py");
    }
    return unimported.get(0);
  }

  private Path find(String... names) throws InterruptedException {
    for (String name : names) {
      Optional<Path> found = toolbox.find(name);
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw new UnusableInputException(
        "needs " + names[0] + ", which is not " + toolbox.reach() + "; install it");
  }

  private void make(Path home, List<String> command, String failure)
      throws BuildFailure, IOException, InterruptedException {
    RunFacts facts = new Tool(toolbox, "the build", home, command).build(ofBuild);
    Optional<String> passed = facts.passedLimit(ofBuild);
    if (passed.isPresent()) {
      throw new BuildFailure(failure + ": it " + passed.get());
    } else if (facts.exitStatus() != 0) {
      List<String> said = facts.standardError().lines().filter(line -> !line.isBlank()).toList();
      String complaint =
          said.stream()
              .filter(line -> line.contains("error"))
              .findFirst()
              .orElse(said.isEmpty() ? "status " + facts.exitStatus() : said.get(said.size() - 1));
      throw new BuildFailure(failure + ": " + Words.abridge(complaint, LONGEST_COMPLAINT));
    }
  }
}

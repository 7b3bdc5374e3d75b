package grundy.formats;

import static grundy.formats.ProblemFolder.baseOf;

import grundy.engine.Engine;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.EntryChoice;
import grundy.engine.run.Assertions;
import grundy.engine.run.Program;
import grundy.engine.run.Tool;
import grundy.engine.run.ToolFacts;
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
import org.jspecify.annotations.Nullable;

/** Builds a package's programs, confined as a submission is. It belongs to one thread. */
final class ToolBuilder {
  /** The program's own fault, as a clause: "does not compile: …". */
  static final class BuildFailure extends Exception {
    private static final long serialVersionUID = 1;

    BuildFailure(String clause) {
      super(clause);
    }
  }

  static final CompileLimits USUAL_LIMITS = new CompileLimits(120_000, 2048);

  private static final int MAX_BUILT_BYTES = 256 << 20;
  private static final String BINARY = "grundy-program";
  private static final int LONGEST_COMPLAINT = 400;

  private final Engine engine;
  private final FileCache cache;
  private final Limits ofSubmission;
  private final Limits ofBuild;
  private @Nullable Toolbox toolbox;

  /**
   * The JVM that is started to try the sandbox gets the limits of a submission, which reuses it.
   */
  ToolBuilder(Engine engine, FileCache cache, Limits ofSubmission) {
    this(engine, cache, ofSubmission, USUAL_LIMITS);
  }

  private ToolBuilder(Engine engine, FileCache cache, Limits ofSubmission, CompileLimits limits) {
    this.ofBuild = new Limits(limits.cpuMillis(), limits.memoryMib(), MAX_BUILT_BYTES);
    this.engine = engine;
    this.cache = cache;
    this.ofSubmission = ofSubmission;
  }

  /** A builder whose compilers and scripts have other limits. */
  ToolBuilder within(CompileLimits limits) {
    return new ToolBuilder(engine, cache, ofSubmission, limits);
  }

  /**
   * Makes a program ready to run.
   *
   * @param limits those that it will run under
   * @throws UnusableInputException with a clause, if this machine has no means to build it
   */
  Tool build(ProgramFiles program, Limits limits)
      throws BuildFailure, IOException, InterruptedException {
    if (program.hasScripts()) {
      return scripted(program);
    }
    Language language =
        program
            .language()
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        "is not in Java, C, C++ or Python; give it build and run scripts"));
    return switch (language) {
      case JAVA -> java(program, limits);
      case CPP -> compiled(program, language, "-std=gnu++2a", "g++", "clang++", "c++");
      case C -> compiled(program, language, "-std=gnu17", "gcc", "clang", "cc");
      case PYTHON -> python(program);
    };
  }

  Toolbox toolbox() throws InterruptedException {
    if (toolbox == null) {
      toolbox = engine.machine().newToolbox(ofSubmission);
      engine.onClose(toolbox::close);
    }
    return toolbox;
  }

  private Tool scripted(ProgramFiles program)
      throws BuildFailure, IOException, InterruptedException {
    Path home = toolbox().install(program.files());
    if (program.files().containsKey(ProgramFiles.BUILD)) {
      make(home, List.of(home.resolve(ProgramFiles.BUILD).toString()), "fails to build");
    }
    Path run = home.resolve(ProgramFiles.RUN);
    if (!run.toFile().isFile()) {
      throw new BuildFailure("has no run script after its build");
    }
    return new Tool(home, List.of(run.toString()));
  }

  private Tool java(ProgramFiles program, Limits limits)
      throws BuildFailure, IOException, InterruptedException {
    Compilation compilation =
        engine.compiler().compile(program.asSubmission(), new EntryChoice(null, null, null));
    if (!(compilation instanceof Compilation.Compiled compiled)) {
      throw new BuildFailure("does not compile: " + ((Compilation.Failed) compilation).message());
    }
    return install(compiled.program(), program.files(), limits);
  }

  Tool install(Program program, Map<String, Bytes> beside, Limits limits)
      throws IOException, InterruptedException {
    Map<String, Bytes> files = new HashMap<>(beside);
    Assertions.enabledIn(program)
        .classes()
        .forEach((name, code) -> files.put(name.replace('.', '/') + ".class", Bytes.of(code)));
    return Tool.java(toolbox().install(files), program.mainClass(), limits);
  }

  private Tool compiled(ProgramFiles program, Language language, String standard, String... names)
      throws BuildFailure, IOException, InterruptedException {
    Path compiler = find(names);
    List<String> command =
        new ArrayList<>(List.of(compiler.toString(), "-O2", standard, "-I.", "-o", BINARY));
    program.sourcesIn(language).forEach(source -> command.add("./" + source));
    command.addAll(List.of("-lm", "-pthread"));
    Digest digest = new Digest().add(command + " " + compiler.toFile().lastModified());
    digest.add(ofBuild.cpuMillis() + " " + ofBuild.memoryMib());
    program.addTo(digest);
    String key = digest.hex();

    Optional<byte[]> binary = cache.get(key);
    Map<String, Bytes> files = new HashMap<>(program.files());
    binary.ifPresent(bytes -> files.put(BINARY, Bytes.of(bytes)));
    Path home = toolbox().install(files);
    if (binary.isEmpty()) {
      make(home, command, "does not compile");
      Toolbox.readBack(home, BINARY, MAX_BUILT_BYTES).ifPresent(bytes -> cache.put(key, bytes));
    }
    return new Tool(home, List.of(home.resolve(BINARY).toString()));
  }

  private Tool python(ProgramFiles program) throws BuildFailure, IOException, InterruptedException {
    Path interpreter = find("python3", "pypy3");
    String main = pythonMain(program);
    Path home = toolbox().install(program.files());
    return new Tool(home, List.of(interpreter.toString(), "-B", home.resolve(main).toString()));
  }

  private static String pythonMain(ProgramFiles program) throws BuildFailure {
    List<String> sources = program.sourcesIn(Language.PYTHON);
    for (String usual : List.of("__main__.py", "main.py")) {
      Optional<String> main =
          sources.stream().filter(name -> baseOf(name).equals(usual)).findFirst();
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
                  || imported.contains(baseOf(name).replaceFirst("\\.py3?$", "")));
    }
    if (unimported.contains(baseOf(program.place()))) {
      // A submission of one file, beside included files that it does not use.
      return baseOf(program.place());
    } else if (unimported.size() != 1) {
      throw new BuildFailure("has several Python files; name the main one __main__.py");
    }
    return unimported.get(0);
  }

  private Path find(String... names) throws InterruptedException {
    for (String name : names) {
      Optional<Path> found = toolbox().find(name);
      if (found.isPresent()) {
        return found.get();
      }
    }
    throw new UnusableInputException(
        "needs " + names[0] + ", which is not " + toolbox().reach() + "; install it");
  }

  private void make(Path home, List<String> command, String failure)
      throws BuildFailure, IOException, InterruptedException {
    ToolFacts facts = toolbox().build(new Tool(home, command), ofBuild);
    if (facts.breach().isPresent()) {
      throw new BuildFailure(failure + ": it " + facts.breach().get());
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

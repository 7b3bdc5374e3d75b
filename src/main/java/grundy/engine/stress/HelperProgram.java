package grundy.engine.stress;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceCompiler;
import grundy.engine.compile.Submission;
import grundy.engine.judge.IncludedSources;
import grundy.engine.run.Assertions;
import grundy.engine.run.HelperRewriter;
import grundy.engine.run.Machine;
import grundy.engine.run.Program;
import grundy.engine.run.Tool;
import grundy.engine.run.Toolbox;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;

/** The user's generator or reference, ready to run. */
public sealed interface HelperProgram {
  /** "the generator Gen.java". */
  String name();

  /** A generator's random choices can be recorded if it is one of these. */
  record InJava(String name, Compiled compiled, Machine machine) implements HelperProgram {}

  /** One in another language. */
  record Built(String name, Toolbox toolbox, Tool tool) implements HelperProgram {}

  static HelperProgram generator(Submission source, SourceCompiler compiler, Machine machine)
      throws InterruptedException {
    InJava plain =
        orRefuse("generator", compiler.compile(source, new EntryChoice(null, null, null)), machine);
    Compiled code = plain.compiled();
    Program recording = HelperRewriter.recording(code.program());
    return new InJava(
        plain.name(),
        new Compiled(recording, code.sources(), code.adaptations(), code.fileByClass(), null),
        machine);
  }

  /** Where the problem includes sources, a reference may use them or be a whole program. */
  static HelperProgram reference(
      Submission source, Problem problem, SourceCompiler compiler, Machine machine)
      throws InterruptedException {
    Compilation joined = new IncludedSources(problem).compileWith(compiler, source, null, null);
    Compilation alone =
        joined instanceof Compiled || problem.includedSources().isEmpty()
            ? joined
            : compiler.compile(source, new EntryChoice(null, null, null));
    return orRefuse("reference", alone instanceof Compiled ? alone : joined, machine);
  }

  /** {@code clause} is "does not compile: …". */
  static UnusableInputException refusal(String name, String clause) {
    return new UnusableInputException(name + ", not the solution, " + clause.replace('\n', ' '));
  }

  private static InJava orRefuse(String role, Compilation compilation, Machine machine) {
    String name = "the " + role + " " + compilation.sources().get(0).name();
    if (compilation instanceof Compilation.Failed failed) {
      throw refusal(name, "cannot run: " + failed.message());
    }
    Compiled code = (Compiled) compilation;
    Program asserting = Assertions.enabledIn(code.program());
    return new InJava(
        name,
        new Compiled(asserting, code.sources(), code.adaptations(), code.fileByClass(), null),
        machine);
  }
}

package grundy.engine.compile.child;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Submission;
import grundy.engine.compile.child.EntryPoint.MainClass;
import grundy.engine.compile.child.EntryPoint.MethodCall;
import grundy.engine.compile.child.EntryPoint.Missing;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.Javac;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.engine.rewrite.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Compiles one submission. A plain file takes one run of the compiler; anything else is adapted one
 * step at a time, in answer to the compiler's errors, and compiled again.
 */
final class Build {
  static final int MAX_ERRORS = 20;

  private final Javac javac;
  private final EntryChoice choice;
  private final DraftSet draftSet;
  private final Neighbours neighbours;
  private final Imports imports;

  /**
   * How it failed before imports were supplied, which stands if it is a whole program after all.
   */
  private @Nullable Failed withoutImports;

  Build(Javac javac, Submission submission, EntryChoice choice) {
    this.javac = javac;
    this.choice = choice;
    this.draftSet = new DraftSet(submission);
    this.neighbours = new Neighbours(javac, draftSet, submission.neighbourhood());
    this.imports = new Imports(draftSet);
  }

  /** Each adaptation happens at most once for a file or a name, so this ends. */
  Compilation run() {
    Compilation result = null;
    while (result == null) {
      result = attempt(javac.parse(draftSet.drafts()));
    }
    return result;
  }

  /** Null when something was adapted and another attempt is due. */
  private @Nullable Compilation attempt(JavacRun attempt) {
    if (!attempt.isParsed()) {
      return adaptSyntax(attempt) ? null : failed(attempt, Advice.onSyntax(attempt));
    }
    for (Unit unit : attempt.units()) {
      if (unit.isCompactWithoutMain() && wrap(unit)) {
        return null;
      }
    }
    if (!attempt.analyze()) {
      return adaptNames(attempt) ? null : failed(attempt, Advice.onNames(attempt, imports));
    }
    if (ReservedPackages.rename(attempt.units(), draftSet)) {
      return null;
    }
    List<SourceMessage> forbidden =
        ForbiddenUses.in(attempt, attempt.units(), choice.forbidden(), MAX_ERRORS);
    if (!forbidden.isEmpty()) {
      return failed(forbidden, "Solve it without that.");
    }
    EntryPoints entries = new EntryPoints(attempt, choice);
    if (!attempt.generate()) {
      return failed(attempt, "");
    }
    EntryPoint entry = entries.choose(attempt.classes());
    if (entry instanceof MethodCall call) {
      return call.host().compact() && wrap(call.host().unit()) ? null : drive(call);
    } else if (entry instanceof MainClass main) {
      draftSet.note(main.note());
      return withoutImports != null ? withoutImports : compiled(attempt, main.name(), null);
    }
    Missing missing = (Missing) entry;
    return new Failed(missing.message(), missing.errors(), draftSet.sources(), draftSet.notes());
  }

  private boolean adaptSyntax(JavacRun attempt) {
    CompileError first = attempt.errors().get(0);
    // A compact source file names its class after the file.
    if (first.code().equals("compiler.err.bad.file.name") && !first.draft().isRenamed()) {
      first.draft().compileAs("Main.java");
      return true;
    }
    return wrap(attempt.unitOf(first));
  }

  private boolean wrap(Unit unit) {
    return BareMethods.wrap(javac, unit, draftSet);
  }

  private boolean adaptNames(JavacRun attempt) {
    String method = EntryPoints.wantedMethod(choice);
    if (new UnitTests(draftSet, method).leaveOut(attempt)) {
      return true;
    }
    List<Unresolved> names = Unresolved.in(attempt);
    boolean hasMain = attempt.declaresMethod("main");
    boolean mayBeMethod = !hasMain || (method != null && attempt.declaresMethod(method));
    // Without a main, List means the JDK's, whatever lies beside the file.
    if ((!hasMain && imports.supply(names))
        || neighbours.find(names)
        || imports.dropUnused(attempt, attempt.units())) {
      return true;
    }
    if (mayBeMethod && hasMain && withoutImports == null) {
      Failed asWritten = failed(attempt, Advice.onNames(attempt, imports));
      boolean supplied = imports.supply(names);
      withoutImports = supplied ? asWritten : null;
      return supplied;
    }
    return mayBeMethod && imports.supply(names);
  }

  private Compilation drive(MethodCall call) {
    call.host().unit().draft().insert(call.host().closingBrace(), Driver.source(call));
    JavacRun attempt = javac.parse(draftSet.drafts());
    if (!attempt.isParsed() || !attempt.analyze() || !attempt.generate()) {
      SourceMessage place = call.place();
      String message = "cannot call " + call.name() + ": " + attempt.errors().get(0).message();
      SourceMessage error = new SourceMessage(place.file(), place.line(), place.column(), message);
      return failed(List.of(error), "Make the method static, or add a main that calls it.");
    }
    draftSet.note(call.note());
    return compiled(attempt, call.host().binaryName() + "$" + Driver.NAME, call.name());
  }

  private Compiled compiled(JavacRun attempt, String mainClass, @Nullable String method) {
    Map<String, String> fileByClass = new LinkedHashMap<>();
    for (Map.Entry<String, Draft> type : attempt.draftByClass().entrySet()) {
      if (method == null || !type.getKey().equals(mainClass)) {
        fileByClass.put(type.getKey(), type.getValue().name());
      }
    }
    Program program = new Program(attempt.classes(), mainClass);
    return new Compiled(program, draftSet.sources(), draftSet.notes(), fileByClass, method);
  }

  private Failed failed(JavacRun attempt, String cure) {
    List<SourceMessage> errors = new ArrayList<>();
    for (CompileError error : attempt.errors()) {
      if (errors.size() < MAX_ERRORS) {
        errors.add(error.located());
      }
    }
    SourceFile file = attempt.errors().get(0).draft().source();
    Optional<String> language =
        attempt.isParsed()
            ? OtherLanguages.guess(file, Unresolved.in(attempt))
            : OtherLanguages.guess(file);
    if (language.isPresent()) {
      String message =
          file.name()
              + " looks like "
              + language.get()
              + ", not Java. Grundy judges Java source only.";
      return new Failed(message, errors.subList(0, 1), draftSet.sources(), List.of());
    }
    List<CompileError> shown = attempt.errors().subList(0, errors.size());
    return failed(errors, NewerJava.advice(shown).orElse(cure));
  }

  private Failed failed(List<SourceMessage> errors, String cure) {
    return new Failed(
        Advice.headline(errors.get(0), cure), errors, draftSet.sources(), draftSet.notes());
  }
}

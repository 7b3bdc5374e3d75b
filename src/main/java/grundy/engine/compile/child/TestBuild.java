package grundy.engine.compile.child;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Submission;
import grundy.engine.compile.TestSources;
import grundy.engine.compile.Wire;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.Javac;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.engine.rewrite.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a submission with a teacher's tests. What does not compile is taken out and the rest is
 * compiled again, so that an error costs only the tests that meet it: a file of the submission's
 * goes whole, and of the teacher's only a member.
 */
final class TestBuild {
  private final Javac javac;
  private final TestSources sources;
  private final List<String> forbidden;
  private final DraftSet own;
  private final List<Draft> teachers;
  private final Neighbours neighbours;
  private final Imports imports;
  private final TestRepairs repairs = new TestRepairs();
  private final AbstractStubs stubs;
  private final TestScope scope;

  /** Each file's errors as it was written, before a stub could change them. */
  private final Map<Draft, List<SourceMessage>> firstErrors = new HashMap<>();

  private @Nullable Compilation firstFailure;

  private TestBuild(
      Javac javac,
      Submission submission,
      TestSources sources,
      List<String> forbidden,
      boolean mayMove) {
    this.javac = javac;
    this.sources = sources;
    this.forbidden = forbidden;
    this.own = new DraftSet(submission);
    this.teachers = drafts(sources);
    this.neighbours = new Neighbours(javac, own, submission.neighbourhood());
    this.imports = new Imports(own);
    this.stubs = new AbstractStubs(own, repairs);
    this.scope = new TestScope(own, repairs, sources.solutionTypes(), mayMove);
  }

  /** A move that parts a package can break a file, and is then taken back unless it saves tests. */
  static Wire.Reply of(
      Javac javac, Submission submission, TestSources sources, List<String> forbidden) {
    TestBuild moved = new TestBuild(javac, submission, sources, forbidden, /* mayMove= */ true);
    Wire.Reply reply = moved.run();
    if (!moved.scope.hasMoved() || moved.firstFailure == null) {
      return reply;
    }
    TestBuild asItIs = new TestBuild(javac, submission, sources, forbidden, /* mayMove= */ false);
    Wire.Reply other = asItIs.run();
    return asItIs.firstFailure == null && other.unbuilt().size() <= reply.unbuilt().size()
        ? other
        : reply;
  }

  static List<Draft> drafts(TestSources teachers) {
    List<Draft> drafts = new ArrayList<>();
    teachers
        .sources()
        .forEach((name, text) -> drafts.add(new Draft(new SourceFile(name, text), false)));
    return drafts;
  }

  /** Each round takes something out or adapts it for good, so this ends. */
  private Wire.Reply run() {
    JavacRun attempt = parse();
    if (scope.arrange(ownUnits(attempt), teachersUnits(attempt), attempt.elements())) {
      attempt = parse();
    }
    for (; firstFailure == null || !own.drafts().isEmpty(); attempt = parse()) {
      if (attempt.isParsed()) {
        attempt.analyze();
      }
      if (mend(attempt)) {
        continue;
      }
      List<SourceMessage> uses =
          ForbiddenUses.in(attempt, ownUnits(attempt), forbidden, Build.MAX_ERRORS);
      if (!uses.isEmpty()) {
        return Wire.Reply.of(failed(uses, "Solve it without that."));
      } else if (repairs.unbuilt().isEmpty() && !isTested(ownUnits(attempt))) {
        String message = "The tests use none of its classes, so they say nothing about it.";
        return Wire.Reply.of(
            new Compilation.Failed(message, List.of(), own.sources(), own.notes()));
      } else if (attempt.generate()) {
        return Wire.Reply.of(compiled(attempt), repairs.unbuilt());
      }
      return Wire.Reply.of(failed(List.of(attempt.errors().get(0).located()), ""));
    }
    return Wire.Reply.of(firstFailure);
  }

  /** By the text, since a test may find a class by reflection. */
  private boolean isTested(List<Unit> submitted) {
    return submitted.stream()
        .flatMap(unit -> unit.typeNames().stream())
        .anyMatch(
            type -> sources.sources().values().stream().anyMatch(text -> text.contains(type)));
  }

  private JavacRun parse() {
    return javac.parse(
        Stream.concat(teachers.stream(), own.drafts().stream()).toList(), sources.classPath());
  }

  private List<Unit> teachersUnits(JavacRun attempt) {
    return attempt.units().subList(0, teachers.size());
  }

  private List<Unit> ownUnits(JavacRun attempt) {
    return attempt.units().subList(teachers.size(), attempt.units().size());
  }

  /** Whether anything was changed. The submission comes first, as it may cause the rest. */
  private boolean mend(JavacRun attempt) {
    List<Unit> units = ownUnits(attempt);
    List<CompileError> errors = new ArrayList<>(attempt.errors());
    errors.removeIf(error -> teachers.contains(error.draft()));
    if (errors.isEmpty()) {
      errors.addAll(scope.usesOfTests(units, teachersUnits(attempt), sources.provided()));
    }
    if (errors.isEmpty()) {
      return repairs.apply(attempt, teachersUnits(attempt), units);
    }
    List<Unresolved> names = new ArrayList<>(Unresolved.in(attempt));
    names.removeIf(name -> !units.contains(name.unit()));
    if (attempt.isParsed() && (neighbours.find(names) || imports.dropUnused(attempt, units))) {
      return true;
    }
    Draft faulty = errors.get(0).draft();
    errors.removeIf(error -> !error.draft().equals(faulty));
    List<SourceMessage> located =
        firstErrors.computeIfAbsent(
            faulty,
            key -> errors.stream().limit(Build.MAX_ERRORS).map(CompileError::located).toList());
    Unit unit = attempt.unitOf(errors.get(0));
    if (!stubs.supply(attempt, unit, errors)) {
      String cure = attempt.isParsed() ? Advice.onImports(names, unit) : Advice.onSyntax(attempt);
      leaveOut(unit, failed(located, cure));
    }
    return true;
  }

  private void leaveOut(Unit unit, Compilation.Failed failure) {
    firstFailure = firstFailure == null ? failure : firstFailure;
    // A file that lacks only a class which was left out is not where the cause lies.
    TestRepairs.Reason reason =
        repairs
            .lostAmong(unit.identifiers())
            .orElse(new TestRepairs.Reason(failure.message(), failure.errors().get(0)));
    unit.typeNames().forEach(type -> repairs.loseType(type, reason));
    repairs.loseType(unit.draft().stem(), reason);
    own.leaveOut(unit.draft());
  }

  private Compilation.Failed failed(List<SourceMessage> errors, String cure) {
    return new Compilation.Failed(
        Advice.headline(errors.get(0), cure), errors, own.sources(), own.notes());
  }

  private Compilation.Compiled compiled(JavacRun attempt) {
    Map<String, String> fileByClass = new LinkedHashMap<>();
    attempt
        .draftByClass()
        .forEach(
            (type, draft) -> {
              if (!teachers.contains(draft)) {
                fileByClass.put(type, draft.name());
              }
            });
    return new Compilation.Compiled(
        new Program(attempt.classes(), ""), own.sources(), own.notes(), fileByClass, null);
  }
}

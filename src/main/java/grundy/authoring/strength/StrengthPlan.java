package grundy.authoring.strength;

import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Language;
import grundy.engine.build.Role;
import grundy.engine.build.ToolBuilder;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.run.Executable;
import grundy.formats.FolderGroup;
import grundy.formats.FolderSettings;
import grundy.formats.OwnProblem;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.Example;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.problem.InputMaker;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * What the strength of a problem's cases is measured with.
 *
 * @param reference its first file is the one that is mutated
 * @param makers by the name of a group of cases, or by {@link #ANY_GROUP}
 * @param isValid whether an input may become a case
 * @param wrong the solutions that are filed as wrong, by name
 */
public record StrengthPlan(
    Problem problem,
    long seed,
    Submission reference,
    Map<String, InputMaker> makers,
    Predicate<Bytes> isValid,
    Optional<Executable> generator,
    Map<String, Executable> wrong) {
  static final String ANY_GROUP = "";

  public static StrengthPlan of(CatalogProblem builtIn, Problem judged, long seed) {
    SourceFile source =
        new SourceFile(ProblemFolder.baseOf(builtIn.referencePath()), builtIn.referenceSource());
    return new StrengthPlan(
        judged,
        seed,
        new Submission(List.of(source)),
        Map.of(ANY_GROUP, builtIn.games()),
        input -> true,
        Optional.empty(),
        Map.of());
  }

  /**
   * The plan for a folder.
   *
   * @throws UnusableInputException if it lacks a Java reference, or a way to make valid inputs
   */
  public static StrengthPlan of(OwnProblem own, ToolBuilder tools, Encoding encoding)
      throws InterruptedException {
    Problem problem = own.judged();
    ProblemFolder folder = own.folder();
    if (own.isPackage()
        || own.suiteFiles().isPresent()
        || problem.rules().isInteractiveOrMultiPass()) {
      throw folder.refusal(
          "strength is measured for a folder of cases, not a package or an interactive problem");
    }
    FolderSettings settings = own.settings().orElseThrow();
    Path file =
        settings
            .find(Role.REFERENCE)
            .orElseThrow(
                () ->
                    folder.refusal(
                        "there is no one reference to mutate; name a right solution under reference in grundy.yaml"));
    String name = String.valueOf(file.getFileName());
    Optional<Path> generator = settings.find(Role.GENERATOR);
    if (!Language.JAVA.isSource(name)) {
      throw folder.refusal(
          "only Java can be mutated, and the reference is "
              + name
              + "; name a Java one under reference in grundy.yaml");
    } else if (own.description().isEmpty() && generator.isEmpty()) {
      throw folder.refusal(
          "nothing says what a valid input is; run grundy describe --save and correct its bounds, or add a generator as Gen.java");
    }
    HelperBuilder builder = new HelperBuilder(tools, encoding);
    return new StrengthPlan(
        problem,
        Problem.DEFAULT_SEED,
        SubmissionReader.read(
            file.resolveSibling(""), List.of(name), InputStream.nullInputStream(), encoding),
        makers(own),
        input ->
            problem.violation(input).isEmpty()
                && (own.groups().all().isEmpty() || own.groups().holding(input).isPresent()),
        generator.isEmpty()
            ? Optional.empty()
            : Optional.of(builder.build(Role.GENERATOR, problem, generator.get())),
        filedAsWrong(own, builder, tools));
  }

  private static Map<String, InputMaker> makers(OwnProblem own) {
    Map<String, InputMaker> makers = new LinkedHashMap<>();
    for (FolderGroup group : own.groups().all()) {
      group.description().ifPresent(maker -> makers.put(group.name(), maker));
    }
    if (makers.isEmpty()) {
      own.description().ifPresent(maker -> makers.put(ANY_GROUP, maker));
    }
    return makers;
  }

  private static Map<String, Executable> filedAsWrong(
      OwnProblem own, HelperBuilder builder, ToolBuilder tools) throws InterruptedException {
    Map<String, Executable> wrong = new TreeMap<>();
    for (Example example : own.examples(unused -> {})) {
      List<Verdict> verdicts = example.verdicts();
      if (verdicts.isEmpty() || verdicts.contains(Verdict.AC) || verdicts.contains(Verdict.CE)) {
        continue;
      }
      try {
        wrong.put(
            example.name(),
            example.program.isJava()
                ? builder.build(Role.REFERENCE, own.judged(), example.program.asSubmission())
                : tools.build(example.name(), example.program));
      } catch (ToolBuilder.BuildFailure | UnusableInputException cannotRun) {
        // Plain verify says why, and a program that cannot run needs no case.
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return wrong;
  }
}

package grundy.formats;

import grundy.engine.build.ToolBuilder;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.engine.run.Tool;
import grundy.formats.checker.ValidatorSession;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.PackageCases;
import grundy.formats.kattis.PackagePrograms;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Tries a package's validators on its own data: every input must be valid, and the files that are
 * there to test the validators must get the rulings that their folders name.
 */
public final class DataChecks {
  /** Is told what a check does and finds. */
  public interface Findings {
    /** The step that is about to start. */
    void progress(int done, int all, String step);

    void passed(String clause);

    void failed(String clause);

    void skipped(String clause);
  }

  private static final int VALID = 42;
  private static final int MAX_NAMED = 3;
  private static final int MAX_COMPLAINT = 300;

  private final ProblemFolder folder;
  private final Constants constants;
  private final PackageCases data;
  private final ToolBuilder builder;
  private final Limits limits;

  DataChecks(
      ProblemFolder folder,
      Constants constants,
      PackageCases data,
      ToolBuilder builder,
      Limits limits) {
    this.folder = folder;
    this.constants = constants;
    this.data = data;
    this.builder = builder;
    this.limits = limits;
  }

  public void run(OwnProblem problem, Findings findings) throws InterruptedException {
    checkInputs(problem, findings);
    if (!problem.judged().rules().isInteractiveOrMultiPass()) {
      checkOutputs(problem, "valid_output", /* valid= */ true, findings);
      checkOutputs(problem, "invalid_output", /* valid= */ false, findings);
    }
  }

  /**
   * The folder of the first secret group whose input validators accept the input. Where groups earn
   * points, that says which one it belongs to only if no other group is validated in the same way.
   */
  public Optional<Path> folderFor(OwnProblem problem, Bytes input) throws InterruptedException {
    Map<String, Tool> validators = new LinkedHashMap<>();
    for (String place : validatorPlaces()) {
      build(place, skipped -> {}, failed -> {}).ifPresent(tool -> validators.put(place, tool));
    }
    List<String> groups =
        problem.cases().stream()
            .filter(each -> !each.isSample())
            .map(TestCase::group)
            .distinct()
            .toList();
    Map<List<List<String>>, List<String>> byFlags = new LinkedHashMap<>();
    for (String group : groups.isEmpty() ? List.of(TestCase.SECRET) : groups) {
      List<List<String>> flags =
          validators.keySet().stream()
              .map(place -> data.inputFlagsOf(group, ProblemFolder.baseOf(place)))
              .toList();
      byFlags.computeIfAbsent(flags, unused -> new ArrayList<>()).add(group);
    }
    for (List<String> alike : byFlags.values()) {
      if ((alike.size() == 1 || !problem.judged().rules().scoring().isScored())
          && isValid(validators, alike.get(0), input)) {
        return Optional.of(folder.place("data/" + alike.get(0)));
      }
    }
    return Optional.empty();
  }

  private boolean isValid(Map<String, Tool> validators, String group, Bytes input)
      throws InterruptedException {
    for (Map.Entry<String, Tool> validator : validators.entrySet()) {
      if (complaint(validator.getKey(), validator.getValue(), group, input).isPresent()) {
        return false;
      }
    }
    return true;
  }

  private List<String> validatorPlaces() {
    return Stream.of("input_validators", "input_format_validators")
        .flatMap(home -> folder.children(home).stream())
        .filter(place -> PackagePrograms.isProgram(folder, place))
        .toList();
  }

  private void checkInputs(OwnProblem problem, Findings findings) throws InterruptedException {
    List<String> places = validatorPlaces();
    Map<String, Tool> validators = new LinkedHashMap<>();
    for (String place : places) {
      findings.progress(0, 1, place);
      build(place, findings::skipped, findings::failed)
          .ifPresent(tool -> validators.put(place, tool));
    }
    List<String> invalid = inputsIn("invalid_input");
    Set<String> unrejected = new TreeSet<>(invalid);
    for (Map.Entry<String, Tool> validator : validators.entrySet()) {
      String place = validator.getKey();
      List<String> complaints = new ArrayList<>();
      int done = 0;
      for (TestCase each : problem.cases()) {
        findings.progress(done++, problem.cases().size(), place + ": " + each.name());
        complaint(place, validator.getValue(), each.name(), each.data().get().input())
            .ifPresent(why -> complaints.add(place + " rejects case " + each.name() + ": " + why));
      }
      report(complaints, place + " accepts " + Words.count(done, "input"), findings);
      for (String name : List.copyOf(unrejected)) {
        if (complaint(place, validator.getValue(), name, raw(name, ".in")).isPresent()) {
          unrejected.remove(name);
        }
      }
    }
    if (!unrejected.isEmpty() && validators.size() < places.size()) {
      findings.skipped(
          Words.count(unrejected.size(), "invalid input")
              + " may need a validator that did not run");
    } else if (!invalid.isEmpty()) {
      report(
          unrejected.stream().map(name -> "no input validator rejects " + name).toList(),
          Words.count(invalid.size(), "invalid input") + " rejected",
          findings);
    }
  }

  private Optional<Tool> build(String place, Consumer<String> skipped, Consumer<String> failed)
      throws InterruptedException {
    if (place.endsWith(".ctd") || place.endsWith(".viva")) {
      skipped.accept(
          place
              + " is for "
              + (place.endsWith(".ctd") ? "Checktestdata" : "VIVA")
              + ", which Grundy does not run");
      return Optional.empty();
    }
    try {
      return Optional.of(builder.build(place, PackagePrograms.read(folder, place, constants)));
    } catch (UnusableInputException e) {
      skipped.accept(place + " " + e.getMessage());
    } catch (ToolBuilder.BuildFailure e) {
      failed.accept(place + " " + e.getMessage());
    } catch (IOException e) {
      throw new JudgeFaultException("cannot build " + place + ": " + Reasons.of(e), e);
    }
    return Optional.empty();
  }

  /** Why the validator does not confirm the input, if it does not. */
  private Optional<String> complaint(String place, Tool tool, String name, Bytes input)
      throws InterruptedException {
    CaseSetup ofCase = data.setupOf(name, CaseSetup.NONE, new Digest());
    List<String> arguments = new ArrayList<>(data.inputFlagsOf(name, ProblemFolder.baseOf(place)));
    arguments.addAll(ofCase.arguments());
    try (Runner runner = tool.open(limits, /* share= */ false)) {
      // With a case's files it runs away from its own, and may need them.
      Map<String, Bytes> files =
          ofCase.files().isEmpty()
              ? Map.of()
              : PackagePrograms.read(folder, place, constants).beside(ofCase.files()).files();
      RunFacts facts = runner.runFresh(input, new CaseSetup(arguments, files));
      if (facts.breaches().isEmpty() && facts.exitStatus() == VALID) {
        return Optional.empty();
      } else if (facts.machineTrouble() != null) {
        throw new JudgeFaultException(facts.machineTrouble());
      } else if (!facts.breaches().isEmpty()) {
        return Optional.of("it passed its limits");
      }
      // A Python traceback ends with its cause.
      String said =
          facts.standardError().isBlank()
              ? facts.output().head(4 * MAX_COMPLAINT)
              : facts.standardError();
      String cause = said.contains("Traceback") ? said.strip().replaceFirst("(?s).*\n", "") : said;
      return Optional.of(
          "status "
              + facts.exitStatus()
              + ", where 42 accepts"
              + ValidatorSession.oneLine(cause)
                  .map(text -> "\n" + Words.abridge(text, MAX_COMPLAINT))
                  .orElse(""));
    }
  }

  private void checkOutputs(OwnProblem problem, String home, boolean valid, Findings findings) {
    List<String> names = inputsIn(home);
    List<String> faults = new ArrayList<>();
    for (String name : names) {
      try {
        CaseData files = new CaseData(raw(name, ".in"), raw(name, ".ans"), data.flagsOf(name));
        Ruling ruling = problem.judged().checker().check(files, raw(name, ".out"));
        if (ruling.accepted() != valid) {
          faults.add(name + ".out is " + (valid ? "rejected: " + ruling.message() : "accepted"));
        }
      } catch (IOException
          | JudgeFaultException
          | UnusableInputException
          | IllegalArgumentException e) {
        faults.add(name + " cannot be checked: " + Reasons.of(e));
      }
    }
    if (!names.isEmpty()) {
      report(
          faults,
          Words.count(names.size(), home.replace('_', ' ')) + (valid ? " accepted" : " rejected"),
          findings);
    }
  }

  /** By their names under data. Drafts of the format named these folders in the plural. */
  private List<String> inputsIn(String home) {
    return Stream.of(home, home + "s")
        .flatMap(each -> folder.filesUnder("data/" + each).stream())
        .filter(file -> file.endsWith(".in") && !file.contains(".files/"))
        .map(file -> ProblemFolder.stemOf(file).substring("data/".length()))
        .toList();
  }

  /** Not cleaned, since its line ends may be the very fault that it tests. */
  private Bytes raw(String name, String ending) {
    return Bytes.of(folder.file("data/" + name + ending));
  }

  public static void report(List<String> faults, String otherwise, Findings findings) {
    faults.stream().limit(MAX_NAMED).forEach(findings::failed);
    if (faults.size() > MAX_NAMED) {
      findings.failed("and " + Words.number(faults.size() - MAX_NAMED) + " more like these");
    } else if (faults.isEmpty()) {
      findings.passed(otherwise);
    }
  }
}

package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.engine.Engine;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.formats.OwnProblem;
import grundy.io.Digest;
import grundy.io.Json;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Searches for an input that each accepted program fails on, and keeps those inputs with the marks
 * until the teacher adds them as cases. It is safe to share between threads.
 */
public final class Refuter {
  private static final String KEPT = "refuting";

  /** Enough for every family at every size. An input of games holds many. */
  private static final int RUNS = 720;

  private static final int RUNS_OF_GAMES = 150;
  private static final long MILLIS = 20_000;

  private final Engine engine;
  private final String addCommand;
  private final Map<String, StressPlan> plans = new HashMap<>();
  private final Set<String> folders = new HashSet<>();
  private final Map<String, Optional<Refutation>> byProgram = new ConcurrentHashMap<>();
  private final Set<String> troubles = ConcurrentHashMap.newKeySet();

  /** {@code addCommand} adds the inputs that are found as cases, and grades everyone again. */
  public Refuter(Engine engine, String addCommand) {
    this.engine = engine;
    this.addCommand = addCommand;
  }

  /** Prepares the search on a problem, if it has valid inputs and their answers to be had. */
  public void include(Problem problem, Optional<OwnProblem> own, boolean isFolder)
      throws InterruptedException {
    Optional<StressPlan> plan =
        own.isEmpty()
            ? Optional.of(StressPlan.DEFAULT)
            : own.get().stressPlan().filter(each -> each.reference() != null);
    if (plan.isPresent() && !problem.rules().isInteractiveOrMultiPass()) {
      int runs = own.isEmpty() ? RUNS_OF_GAMES : RUNS;
      plans.put(
          problem.key(),
          new StressPlan(runs, MILLIS, null, plan.get().generator(), plan.get().reference()));
    }
    if (isFolder) {
      folders.add(problem.key());
    }
  }

  public boolean canSearch() {
    return !plans.isEmpty();
  }

  /** Everyone's program meets the same inputs. A search that breaks down refutes nobody. */
  Optional<Refutation> search(Job job) throws InterruptedException {
    StressPlan plan = plans.get(job.problem());
    if (plan == null) {
      return Optional.empty();
    }
    String key = new Digest().add(job.problem()).add(Json.write(job.submission())).hex();
    Optional<Refutation> known = byProgram.get(key);
    if (known != null) {
      return known;
    }
    // The cases' own seed would draw some of the cases again.
    GradeOptions options = job.options().withSeed(job.options().seed() + 1);
    Optional<Refutation> found = Optional.empty();
    try {
      StressResult search =
          engine.stress(
              new Job(job.problem(), job.submission(), options, "", null), plan, event -> {});
      GradeResult result = search.grading();
      Counterexample example = result.counterexample();
      if (example != null) {
        found =
            Optional.of(
                new Refutation(
                    result.verdict(), example.input(), example.expected(), example.actual()));
      } else if (result.verdict() != Verdict.AC) {
        troubles.add(result.message());
      } else if (search.runs() < plan.runs()) {
        troubles.add(
            "its " + Words.duration(MILLIS) + " ran out, perhaps before the largest inputs");
      }
    } catch (UnusableInputException | JudgeFaultException e) {
      troubles.add(Reasons.of(e));
    }
    byProgram.put(key, found);
    return found;
  }

  /** Keeps the inputs in place of an earlier search's, and says what the teacher can do. */
  List<String> finish(List<Task> tasks, List<MarkRow> rows, OutputFolder out) throws IOException {
    List<String> remarks = new ArrayList<>();
    boolean canAdd = false;
    for (int place = 0; place < tasks.size(); place++) {
      Problem problem = tasks.get(place).problem();
      int at = place;
      List<Mark> accepted =
          rows.stream().map(row -> row.marks().get(at)).filter(Mark::accepted).toList();
      List<String> inputs =
          accepted.stream()
              .flatMap(mark -> Stream.ofNullable(mark.refuted()))
              .map(Refutation::input)
              .toList();
      if (!plans.containsKey(problem.key())) {
        remarks.add(
            problem.name()
                + " was not searched: that takes a reference, and a description or a generator.");
        continue;
      }
      remarks.add(
          "%s: the search refuted %s of %s. It changed no mark."
              .formatted(
                  problem.name(),
                  inputs.isEmpty() ? "none" : Words.number(inputs.size()),
                  Words.count(accepted.size(), "accepted program")));
      if (folders.contains(problem.key())) {
        Files.createDirectories(out.state(KEPT));
        List<String> distinct = inputs.stream().distinct().toList();
        OutputFolder.write(fileOf(out.root(), problem), file -> Json.write(distinct, file));
        canAdd |= !inputs.isEmpty();
      } else if (!inputs.isEmpty()) {
        remarks.add(
            problem.name()
                + " has no folder to add cases to. Show each person their input, which results.json holds whole, or "
                + (problem.isSeeded()
                    ? "grade everyone on other cases with another --seed."
                    : "unpack the problem and search again."));
      }
    }
    troubles.stream()
        .sorted()
        .limit(3)
        .forEach(why -> remarks.add("A search ended early: " + Words.sentenceEnd(why)));
    if (canAdd) {
      remarks.add("To add those inputs as cases, and grade everyone again:");
      remarks.add(addCommand);
    }
    return remarks;
  }

  /** The inputs that the last search of this problem kept in {@code out}, if there was one. */
  public static Optional<List<String>> keptIn(Path out, Problem problem) {
    Path file = fileOf(out, problem);
    try {
      return Files.exists(file)
          ? Optional.of(List.of(Json.read(Files.readString(file), String[].class)))
          : Optional.empty();
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot read " + file + ": " + Reasons.of(e) + "; run with --stress again", e);
    }
  }

  private static Path fileOf(Path out, Problem problem) {
    return OutputFolder.state(out, KEPT).resolve(new Digest().add(problem.id()).hex() + ".json");
  }
}

package grundy.authoring.strength;

import grundy.authoring.OwnVerifier.Progress;
import grundy.authoring.ProgramSeries;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Outcome;
import grundy.engine.run.Executable;
import grundy.engine.run.RunFacts;
import grundy.engine.stress.Helper;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Family;
import grundy.problem.InputMaker;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A problem's cases and further valid inputs, always the same, each answered once. */
final class InputPool {
  /** An input of games holds many, so one round does for those. */
  private static final int TINY_ROUNDS = 14;

  private static final int SMALL_ROUNDS = 4;
  private static final int GENERATOR_SEEDS = 100;
  private static final int GENERATOR_LARGEST = 3;
  private static final int MAX_TIMEOUTS = 3;

  /** A group's largest inputs end once they fill this much. */
  private static final long LARGEST_BYTES = 48 << 20;

  /** These are met at a small size alone, since other families are much like them when large. */
  private static final Set<String> ONLY_SMALL =
      Set.of("mixed", "magnitudes", "caterpillar", "binary-tree");

  /** At full size, their answers often hang on few of the values. */
  private static final Set<String> ALSO_SMALL = Set.of("small-values", "few-values", "extremes");

  /** The cases that the reference can answer, shortest first. */
  final List<Probe> cases = new ArrayList<>();

  /** The inputs that a search tries, shortest first. */
  final List<Probe> small = new ArrayList<>();

  /** The edges and the largest inputs, but for those that are cases already. */
  final List<Probe> edges = new ArrayList<>();

  final List<String> notes = new ArrayList<>();

  private final StrengthPlan plan;
  private final Problem problem;
  private final CaseJudge reference;
  private final Progress progress;
  private final Map<String, Optional<Probe>> answered = new HashMap<>();
  private final Map<Size, Integer> timeouts = new HashMap<>();
  private final Set<String> taken = new HashSet<>();
  private final List<String> unanswered = new ArrayList<>();

  /** The one that inputs are being drawn for. */
  private String group = StrengthPlan.ANY_GROUP;

  InputPool(StrengthPlan plan, CaseJudge reference, Progress progress) throws InterruptedException {
    this.plan = plan;
    this.problem = plan.problem();
    this.reference = reference;
    this.progress = progress;
    readCases();
    for (Map.Entry<String, InputMaker> maker : plan.makers().entrySet()) {
      group = maker.getKey();
      timeouts.clear();
      drawSmall(maker.getValue());
      drawLargest(maker.getValue());
    }
    group = StrengthPlan.ANY_GROUP;
    if (plan.generator().isPresent()) {
      drawFrom(plan.generator().get());
    }
    cases.sort(Comparator.comparingLong(Probe::bytes));
    small.sort(Comparator.comparingLong(Probe::bytes));
    if (!unanswered.isEmpty()) {
      notes.add(
          "The reference passes a limit on %s, such as %s. Those were left out; a faster one would test more."
              .formatted(Words.count(unanswered.size(), "input"), unanswered.get(0)));
    }
  }

  private void readCases() throws InterruptedException {
    List<TestCase> all = problem.cases(plan.seed());
    int done = 0;
    for (TestCase each : all) {
      progress.next(done++, all.size(), "the reference: " + each.name());
      CaseData data = each.data().get();
      take(each.group(), data.input());
      run(data, "case " + each.name())
          .ifPresent(
              run ->
                  cases.add(
                      new Probe(
                          each.name(),
                          each.group(),
                          data,
                          data.input().length(),
                          run.cpuMillis())));
    }
  }

  private void drawSmall(InputMaker maker) throws InterruptedException {
    boolean games = problem.games().isPresent();
    List<Probe> drawn = new ArrayList<>();
    for (Family family : maker.families()) {
      showProgress("small", family, maker.families());
      List<Probe> tiny = draw(maker, family, Size.TINY, games ? 2 : TINY_ROUNDS);
      List<Probe> larger = draw(maker, family, Size.SMALL, games ? 1 : SMALL_ROUNDS);
      drawn.addAll(tiny);
      drawn.addAll(larger);
      if (family.name().equals("smallest") || family.name().equals("largest")) {
        addEdge(
            "edge-" + family.name() + "-values",
            tiny.stream().min(Comparator.comparingLong(Probe::bytes)));
      } else if (family.name().equals("many-tests")) {
        // A test that leaves something behind shows only among tests of unlike sizes.
        for (List<Probe> some : List.of(tiny, larger)) {
          addEdge("short-many-tests", some.stream().max(Comparator.comparingLong(Probe::bytes)));
        }
      } else if (ONLY_SMALL.contains(family.name()) || ALSO_SMALL.contains(family.name())) {
        addEdge(
            "short-" + family.name(), larger.stream().max(Comparator.comparingLong(Probe::bytes)));
      }
    }
    addSmall(drawn);
  }

  /** The least and the greatest answer are often special ones: -1, 0, NO. */
  private void addSmall(List<Probe> drawn) {
    drawn.stream().filter(Probe::isSmall).distinct().forEach(small::add);
    Comparator<Probe> byAnswer =
        Comparator.comparingDouble(InputPool::leadingNumber)
            .thenComparing(each -> each.data().answer().head(8));
    addEdge("edge-shortest", drawn.stream().min(Comparator.comparingLong(Probe::bytes)));
    addEdge(
        "edge-least-answer", drawn.stream().min(byAnswer.thenComparingLong(each -> -each.bytes())));
    addEdge("edge-greatest-answer", drawn.stream().max(byAnswer.thenComparingLong(Probe::bytes)));
  }

  private static double leadingNumber(Probe probe) {
    String word = probe.data().answer().head(40).strip().split("\\s", 2)[0];
    return word.matches("-?\\d+(\\.\\d+)?") ? Double.parseDouble(word) : 0;
  }

  /** Where the reference is too slow for a size, the next smaller one stands in. */
  private void drawLargest(InputMaker maker) throws InterruptedException {
    long bytes = 0;
    for (Family family : maker.families()) {
      showProgress("large", family, maker.families());
      if (!ONLY_SMALL.contains(family.name()) && bytes < LARGEST_BYTES) {
        for (Size size : List.of(Size.MAX, Size.LARGE)) {
          Optional<Probe> drawn = draw(maker, family, size, 1).stream().findFirst();
          if (drawn.isPresent()) {
            addEdge(Words.lowerCase(size) + "-" + family.name(), drawn);
            bytes += drawn.get().bytes();
            break;
          }
        }
      }
    }
  }

  private void showProgress(String size, Family family, List<Family> all) {
    progress.next(all.indexOf(family), all.size(), size + " inputs: " + family.name());
  }

  private List<Probe> draw(InputMaker maker, Family family, Size size, int count)
      throws InterruptedException {
    List<Probe> drawn = new ArrayList<>();
    for (int index = 0; index < count && timeouts.getOrDefault(size, 0) < MAX_TIMEOUTS; index++) {
      Bytes input = maker.generate(family.name(), size, plan.seed(), index);
      Optional<Probe> probe =
          answer(input, "a " + Words.lowerCase(size) + " input of the family " + family.name());
      probe.ifPresentOrElse(drawn::add, () -> timeouts.merge(size, 1, Integer::sum));
    }
    return drawn;
  }

  private void drawFrom(Executable generator) throws InterruptedException {
    List<Probe> drawn = new ArrayList<>();
    int lastTimeout = unanswered.size() + MAX_TIMEOUTS;
    long bytes = 0;
    try (Helper helper = ProgramSeries.open(generator, problem)) {
      for (int seed = 1;
          seed <= GENERATOR_SEEDS && bytes < LARGEST_BYTES && unanswered.size() < lastTimeout;
          seed++) {
        progress.next(seed, GENERATOR_SEEDS, "the generator: seed " + seed);
        Bytes input = ProgramSeries.input(problem, helper, seed);
        bytes += input.length();
        if (plan.isValid().test(input)) {
          answer(input, "the generator's input for the seed " + seed).ifPresent(drawn::add);
        }
      }
    }
    addSmall(drawn);
    drawn.stream()
        .distinct()
        .sorted(Comparator.comparingLong(each -> -each.bytes()))
        .limit(GENERATOR_LARGEST)
        .forEach(each -> addEdge("max-generated", Optional.of(each)));
  }

  private void addEdge(String name, Optional<Probe> probe) {
    probe
        .filter(each -> take(group, each.data().input()))
        .ifPresent(each -> edges.add(each.named(name, group)));
  }

  /**
   * Whether the input is new to the group. Each group is marked alone, so it needs its own edges.
   */
  private boolean take(String ofGroup, Bytes input) {
    String digest = new Digest().add(input.text().stripTrailing()).hex();
    boolean isNew = taken.add(ofGroup + digest);
    taken.add(StrengthPlan.ANY_GROUP + digest);
    return isNew;
  }

  private Optional<Probe> answer(Bytes generated, String source) throws InterruptedException {
    Bytes input = Bytes.of(generated.all());
    String key = new Digest().add(input).hex();
    Optional<Probe> probe = answered.get(key);
    if (probe == null) {
      probe =
          run(CaseData.usual(problem, input, CaseData.NO_ANSWER), source)
              .map(
                  run ->
                      new Probe(
                          source,
                          group,
                          CaseData.usual(problem, input, Bytes.of(run.output().all())),
                          input.length(),
                          run.cpuMillis()));
      answered.put(key, probe);
    }
    return probe;
  }

  /**
   * Nothing if the reference passes a limit. One that is wrong can prove nothing, so it is refused.
   */
  private Optional<RunFacts> run(CaseData data, String source) throws InterruptedException {
    Outcome outcome = reference.confirm(data, reference.probe(data), /* decides= */ true);
    if (outcome.verdict() == Verdict.AC) {
      return Optional.of(outcome.facts());
    } else if (outcome.verdict() == Verdict.WA || outcome.verdict() == Verdict.RE) {
      throw new UnusableInputException(
          "the reference fails on %s, \"%s\": %s; mend the reference, or else the %s"
              .formatted(
                  source,
                  Words.abridge(data.input().head(100).strip().replace("\n", "\\n"), 80),
                  outcome.reason(),
                  data.isAnswered() ? "case" : "bounds of the input"));
    }
    unanswered.add(source);
    return Optional.empty();
  }
}

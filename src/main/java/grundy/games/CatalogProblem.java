package grundy.games;

import grundy.games.kit.Definition;
import grundy.games.kit.input.BadLineException;
import grundy.games.kit.input.Bound;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.play.Playable;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.JudgingRules;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.Scoring;
import grundy.problem.TestCase;
import grundy.problem.description.Description;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A built-in problem: what the judge needs, and what a front end shows. */
public final class CatalogProblem {
  private static final int CONTEST_DAYS = 5;

  private final int day;
  private final String id;
  private final Definition<?> definition;
  private final GameSet<?> games;
  private final Problem judged;

  CatalogProblem(int day, String id, Definition<?> definition) {
    this.day = day;
    this.id = id;
    this.definition = definition;
    this.games = new GameSet<>(id, definition, className());
    Scoring byGroups = new Scoring(CaseGroup::scorecard);
    this.judged =
        Problem.builder(id, definition.title(), definition.limits(), new LineChecker())
            .cases(this::cases)
            .seeded()
            .rules(JudgingRules.PLAIN.withScoring(byGroups))
            .games(games)
            .method(definition.method())
            .explainers(definition.explainer())
            .publishedSolution(this::referenceSource)
            .build();
  }

  /** What the judge needs of it. */
  public Problem judged() {
    return judged;
  }

  public String id() {
    return id;
  }

  public String title() {
    return definition.title();
  }

  /** HackerRank's own name for the problem; an extra has none but its id. */
  public String alias() {
    return alias(day, id);
  }

  static String alias(int day, String id) {
    return day > CONTEST_DAYS ? id : id.replace("-final-", "-the-final-") + "-1";
  }

  /** Whether it is Grundy's own, and listed after those of the contest. */
  public boolean isExtra() {
    return day > CONTEST_DAYS;
  }

  /** What it is listed under: "Day 1", or "Extra". */
  public String heading() {
    return isExtra() ? "Extra" : "Day " + day;
  }

  /** The day of the contest, from 1 to 5, or 6 for an extra. */
  public int day() {
    return day;
  }

  /** What the problem teaches, in a few words. */
  public String technique() {
    return definition.technique();
  }

  /** The id as the name of a Java class, which the reference has: NimGame for nim-game. */
  public String className() {
    StringBuilder name = new StringBuilder();
    for (String word : id.split("-", -1)) {
      name.append(Character.toUpperCase(word.charAt(0))).append(word.substring(1));
    }
    return name.toString();
  }

  /** The bounds that the reader checks, T's first, each in the form "1 ≤ n ≤ 10^6". */
  public List<String> bounds() {
    return bounds(CaseGroup.MAX);
  }

  /** The same, as they hold for every case of a group. */
  public List<String> bounds(CaseGroup group) {
    return definition.input().listed(bound -> group.narrow(bound, definition));
  }

  /** The upper bounds that a group lowers, by their names in the description. */
  public Map<String, Long> loweredBounds(CaseGroup group) {
    Map<String, Long> lowered = new LinkedHashMap<>();
    for (Bound bound : definition.input().bounds()) {
      long max = group.narrow(bound, definition).max();
      if (max < bound.max()) {
        lowered.put(bound.name(), max);
      }
    }
    return lowered;
  }

  /** What a valid input is. Each call parses it anew. */
  public Description description() {
    return definition.input().description();
  }

  private List<TestCase> cases(long seed) {
    List<TestCase> cases = new ArrayList<>();
    for (StoredCase stored : storedCases()) {
      String group = stored.isSample() ? TestCase.SAMPLE : games.groupOf(stored.input()).label();
      cases.add(new TestCase(stored.name(), group, () -> solved(stored)));
    }
    cases.addAll(games.generatedCases(seed, cases.stream().map(TestCase::name).toList()));
    return List.copyOf(cases);
  }

  /** The pairs under testcases/, samples first and then by size, with the answers as stored. */
  public List<StoredCase> storedCases() {
    String folder = StoredFiles.FOLDER + id + "/";
    return StoredCase.pair(folder, StoredFiles.sizesIn(folder));
  }

  public Games games() {
    return games;
  }

  /**
   * One game from its numbers alone: "3", "4" and "5" are three piles.
   *
   * @throws UnusableInputException naming the bound that a number breaks
   */
  public Game typedGame(List<String> numbers) {
    String counts = definition.format().typedCounts(numbers);
    Bytes input = Bytes.of("1 " + counts + " " + String.join(" ", numbers));
    try {
      return games.read(input).get(0);
    } catch (BadLineException e) {
      throw e.withoutLine();
    }
  }

  /** How its games are played against the perfect opponent. */
  public Playable<?> play() {
    return definition.play().get();
  }

  /** A new model that knows only the problem's rules. */
  public RuleModel model() {
    return definition.model().get();
  }

  /** Checks the reference against the model, on all small games and on larger ones by the seed. */
  public Proof prove(long seed) {
    return Proof.of(model(), games, games::solve, seed);
  }

  /** The reference's file, from the root of the checkout. */
  public String referencePath() {
    return "reference-solutions/" + id() + "/" + className() + ".java";
  }

  public String referenceSource() {
    return Bytes.resource(referencePath()).text();
  }

  private CaseData solved(StoredCase stored) {
    Bytes input = Bytes.of(stored.input().all());
    try {
      games.validate(input);
    } catch (UnusableInputException e) {
      throw new UnusableInputException(
          stored.path() + ".in, " + e.getMessage() + "; mend or remove that case", e);
    }
    return new CaseData(input, games.solve(input));
  }

  @Override
  public String toString() {
    return id();
  }
}

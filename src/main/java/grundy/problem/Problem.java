package grundy.problem;

import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * Everything the judge knows about a problem. Each optional part is an ability that a problem may
 * have without the others. It is safe to share between threads.
 *
 * @param key names the problem in a job: its id, and a digest too if it was read from files
 * @param isSeeded whether another seed gives other cases
 * @param shrinker absent for {@code games}, which know better steps of their own
 * @param explainers makes an explainer when one is needed, since that loads the theory
 * @param method present when a method alone can stand for a whole solution
 * @param publishedSolution the source of a solution that anyone may read
 * @param tests present when the cases are JUnit tests, whose data is then only their source
 */
public record Problem(
    String id,
    String key,
    String title,
    Limits limits,
    Checker checker,
    LongFunction<List<TestCase>> casesBySeed,
    boolean isSeeded,
    JudgingRules rules,
    Optional<ProblemFiles> files,
    Optional<Withheld> withheld,
    Optional<InputMaker> maker,
    Optional<InputForm> form,
    Optional<InputShrinker> shrinker,
    Optional<Answers> answers,
    Optional<Supplier<Explainer>> explainers,
    Optional<Games> games,
    Optional<MethodForm> method,
    Optional<Supplier<String>> publishedSolution,
    Optional<TestSuite> tests) {
  /** The seed of a grading that names none, so that one file always meets the same cases. */
  public static final long DEFAULT_SEED = 1;

  /** It starts with no cases, the plain rules and no ability. */
  public static Builder builder(String id, String title, Limits limits, Checker checker) {
    return new Builder(id, title, limits, checker);
  }

  public Builder toBuilder() {
    Builder copy = builder(id, title, limits, checker).key(key).cases(casesBySeed).rules(rules);
    copy.isSeeded = isSeeded;
    copy.files = files;
    copy.withheld = withheld;
    copy.maker = maker;
    copy.form = form;
    copy.shrinker = shrinker;
    copy.answers = answers;
    copy.explainers = explainers;
    copy.games = games;
    copy.method = method;
    copy.publishedSolution = publishedSolution;
    copy.tests = tests;
    return copy;
  }

  public Problem withCases(LongFunction<List<TestCase>> bySeed) {
    return toBuilder().cases(bySeed).build();
  }

  public Problem withLimits(Limits other) {
    return toBuilder().limits(other).build();
  }

  /** That of its folder or archive, or else its id. */
  public String name() {
    return files.map(ProblemFiles::name).orElse(id);
  }

  /** The cases in judging order: samples first, then small to large. Listing them loads no data. */
  public List<TestCase> cases(long seed) {
    return casesBySeed.apply(seed);
  }

  /** A new scorecard for a grading of these cases. */
  public Scorecard scorecard(List<TestCase> cases) {
    return rules.scoring().scorecards().apply(cases);
  }

  public Optional<Explainer> explainer() {
    return explainers.map(Supplier::get);
  }

  /**
   * A typed or generated input as a program gets it, which is as it gets a case's file: clean, and
   * with its last line ended unless white space counts.
   */
  public Bytes asInput(Bytes raw, Encoding encoding) {
    CleanText text = new CleanText(raw, encoding);
    return Bytes.of(
        (rules.usualFlags().contains("space_change_sensitive") ? text.keepingEnd() : text).all());
  }

  /** The line and the rule that an input breaks, if the problem knows its inputs' form. */
  public Optional<String> violation(Bytes input) {
    try {
      form.ifPresent(known -> known.validate(input));
      return Optional.empty();
    } catch (UnusableInputException e) {
      return Optional.of(Reasons.of(e));
    }
  }

  /** How many games a valid input holds; none if the problem's inputs are not lists of games. */
  public int gamesIn(Bytes input) {
    return games.isEmpty()
        ? 0
        : Integer.parseInt(input.head(16).lines().findFirst().orElseThrow().strip());
  }

  /** Whether this source is the published solution, however it is spaced. */
  public boolean isReference(String source) {
    return publishedSolution
        .filter(own -> own.get().replaceAll("\\s", "").equals(source.replaceAll("\\s", "")))
        .isPresent();
  }

  @Override
  public String toString() {
    return key;
  }

  /** Names the parts that a problem has. */
  public static final class Builder {
    private final String id;
    private final String title;
    private final Checker checker;
    private String key;
    private Limits limits;
    private LongFunction<List<TestCase>> casesBySeed = seed -> List.of();
    private boolean isSeeded;
    private JudgingRules rules = JudgingRules.PLAIN;
    private Optional<ProblemFiles> files = Optional.empty();
    private Optional<Withheld> withheld = Optional.empty();
    private Optional<InputMaker> maker = Optional.empty();
    private Optional<InputForm> form = Optional.empty();
    private Optional<InputShrinker> shrinker = Optional.empty();
    private Optional<Answers> answers = Optional.empty();
    private Optional<Supplier<Explainer>> explainers = Optional.empty();
    private Optional<Games> games = Optional.empty();
    private Optional<MethodForm> method = Optional.empty();
    private Optional<Supplier<String>> publishedSolution = Optional.empty();

    private Optional<TestSuite> tests = Optional.empty();

    private Builder(String id, String title, Limits limits, Checker checker) {
      this.id = id;
      this.key = id;
      this.title = title;
      this.limits = limits;
      this.checker = checker;
    }

    public Builder key(String key) {
      this.key = key;
      return this;
    }

    public Builder limits(Limits limits) {
      this.limits = limits;
      return this;
    }

    public Builder cases(LongFunction<List<TestCase>> casesBySeed) {
      this.casesBySeed = casesBySeed;
      return this;
    }

    public Builder rules(JudgingRules rules) {
      this.rules = rules;
      return this;
    }

    public Builder seeded() {
      this.isSeeded = true;
      return this;
    }

    public Builder files(ProblemFiles files) {
      this.files = Optional.of(files);
      return this;
    }

    public Builder withheld(Withheld withheld) {
      this.withheld = Optional.of(withheld);
      return this;
    }

    public Builder maker(InputMaker maker) {
      this.maker = Optional.of(maker);
      return this;
    }

    public Builder form(InputForm form) {
      this.form = Optional.of(form);
      return this;
    }

    public Builder shrinker(InputShrinker shrinker) {
      this.shrinker = Optional.of(shrinker);
      return this;
    }

    public Builder answers(Answers answers) {
      this.answers = Optional.of(answers);
      return this;
    }

    public Builder explainers(Supplier<Explainer> explainers) {
      this.explainers = Optional.of(explainers);
      return this;
    }

    public Builder method(MethodForm method) {
      this.method = Optional.of(method);
      return this;
    }

    public Builder publishedSolution(Supplier<String> publishedSolution) {
      this.publishedSolution = Optional.of(publishedSolution);
      return this;
    }

    public Builder tests(TestSuite tests) {
      this.tests = Optional.of(tests);
      return this;
    }

    /** Games can also be made, read and answered. */
    public Builder games(Games games) {
      this.games = Optional.of(games);
      return maker(games).form(games).answers(games::solve);
    }

    public Problem build() {
      return new Problem(
          id,
          key,
          title,
          limits,
          checker,
          casesBySeed,
          isSeeded,
          rules,
          files,
          withheld,
          maker,
          form,
          shrinker,
          answers,
          explainers,
          games,
          method,
          publishedSolution,
          tests);
    }
  }
}

package grundy.engine.judge;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.process.Confinement;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Score;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers what a grading finds out, and is the one place where a {@link GradeResult} is made. */
public final class ResultBuilder {
  private final String problem;
  private final String title;
  private final Limits limits;
  private final @Nullable Boolean lowerIsBetter;
  private final @Nullable Boolean unitTests;
  private final @Nullable String rules;
  private long seed;
  private String command;
  private List<SourceFile> sources;
  private List<String> adaptations;
  private Verdict verdict = Verdict.SKIPPED;
  private String message = "";
  private String sandbox = "none";
  private final List<String> notes = new ArrayList<>();
  private List<CaseResult> cases = List.of();
  private List<SourceMessage> errors = List.of();
  private @Nullable Counterexample counterexample;
  private @Nullable BigDecimal score;
  private @Nullable BigDecimal maxScore;
  private @Nullable List<Score> groups;
  private @Nullable Diagnosis cause;
  private @Nullable String tip;
  private @Nullable String worker;
  private @Nullable String gradedAt;
  private @Nullable String report;
  private @Nullable String savedInput;
  private GradeResult.@Nullable Unchecked unchecked;

  ResultBuilder(Problem problem, Job job) {
    this.problem = problem.id();
    title = problem.title();
    limits = job.options().limits();
    lowerIsBetter = problem.rules().scoring().lowerIsBetter() ? true : null;
    unitTests = problem.tests().isPresent() ? true : null;
    rules = problem.rules().scoring().rules();
    seed = job.options().seed();
    notes.addAll(problem.rules().notes());
    command = job.command();
    sources = job.submission().files();
    adaptations = job.submission().adaptations();
  }

  ResultBuilder(GradeResult result) {
    problem = result.problem();
    title = result.title();
    limits = result.limits();
    lowerIsBetter = result.lowerIsBetter();
    unitTests = result.unitTests();
    rules = result.rules();
    seed = result.seed();
    command = result.command();
    sources = result.sources();
    adaptations = result.adaptations();
    verdict = result.verdict();
    message = result.message();
    sandbox = result.sandbox();
    notes.addAll(result.notes());
    cases = result.cases();
    errors = result.errors();
    counterexample = result.counterexample();
    score = result.score();
    maxScore = result.maxScore();
    groups = result.groups();
    cause = result.cause();
    tip = result.tip();
    worker = result.worker();
    gradedAt = result.gradedAt();
    report = result.report();
    savedInput = result.savedInput();
    unchecked = result.unchecked();
  }

  public ResultBuilder verdict(Verdict verdict, String message) {
    this.verdict = verdict;
    this.message = message;
    return this;
  }

  /** The verdict on a run that ended well on an input without an answer. */
  void unchecked() {
    unchecked = GradeResult.Unchecked.NO_ANSWER;
    verdict(
        Verdict.AC, "It ended well. With no answer to compare with, the output is not checked.");
  }

  /** The verdict JE. The reason is a clause. */
  public ResultBuilder fault(String reason) {
    score = null;
    groups = null;
    cause = null;
    return verdict(
        Verdict.JE,
        "The judge failed, which says nothing about the solution: " + Words.sentenceEnd(reason));
  }

  /** Puts a sentence before the message, and changes the verdict. */
  ResultBuilder preface(Verdict overall, String sentence) {
    return verdict(overall, sentence + " " + message);
  }

  /** Adds a sentence to the message. */
  ResultBuilder remark(String sentence) {
    return verdict(verdict, message + " " + sentence);
  }

  public ResultBuilder confinement(Confinement confinement) {
    sandbox = confinement.sandbox();
    notes.addAll(confinement.notes());
    return this;
  }

  ResultBuilder score(Score total, List<Score> ofGroups) {
    score = total.score();
    maxScore = total.maxScore();
    groups = ofGroups;
    return this;
  }

  public ResultBuilder note(String note) {
    notes.add(note);
    return this;
  }

  public ResultBuilder withoutNote(String note) {
    notes.remove(note);
    return this;
  }

  public ResultBuilder files(@Nullable String report, @Nullable String savedInput) {
    this.report = report;
    this.savedInput = savedInput;
    return this;
  }

  public ResultBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  public ResultBuilder command(String command) {
    this.command = command;
    return this;
  }

  public ResultBuilder sources(List<SourceFile> sources) {
    this.sources = sources;
    return this;
  }

  public ResultBuilder adaptations(List<String> adaptations) {
    this.adaptations = adaptations;
    return this;
  }

  public ResultBuilder cases(List<CaseResult> cases) {
    this.cases = cases;
    return this;
  }

  public ResultBuilder errors(List<SourceMessage> errors) {
    this.errors = errors;
    return this;
  }

  public ResultBuilder counterexample(@Nullable Counterexample counterexample) {
    this.counterexample = counterexample;
    return this;
  }

  public ResultBuilder cause(@Nullable Diagnosis cause) {
    this.cause = cause;
    return this;
  }

  public ResultBuilder tip(@Nullable String tip) {
    this.tip = tip;
    return this;
  }

  public ResultBuilder worker(@Nullable String worker) {
    this.worker = worker;
    return this;
  }

  public GradeResult build() {
    String time =
        gradedAt == null ? Instant.now().truncatedTo(ChronoUnit.SECONDS).toString() : gradedAt;
    return new GradeResult(
        GradeResult.FORMAT_VERSION,
        problem,
        title,
        verdict,
        seed,
        sandbox,
        worker,
        message,
        cause,
        tip,
        report,
        savedInput,
        time,
        command,
        limits,
        adaptations,
        List.copyOf(notes),
        score,
        maxScore,
        lowerIsBetter,
        unitTests,
        rules,
        groups,
        cases,
        counterexample,
        errors,
        sources,
        unchecked);
  }
}

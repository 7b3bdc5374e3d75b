package grundy.formats.kattis;

import grundy.formats.files.ProblemFolder;
import grundy.problem.Ruling;
import grundy.problem.Score;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Scores a package of the legacy format: each folder of cases is graded from its parts. */
public final class LegacyScorecard implements Scorecard {
  /** The verdict and the score of a case or a folder. */
  public record Result(Verdict verdict, double score) {}

  /**
   * What a folder's testdata.yaml says.
   *
   * @param breaks its first rejected part ends it
   * @param maxScore infinite where there is no bound
   */
  record Rules(
      boolean breaks,
      double acceptScore,
      double rejectScore,
      double maxScore,
      Function<List<Result>, Result> grader) {}

  private final Function<String, Rules> rules;
  private final boolean ignoresSample;
  private final boolean keepsRejected;
  private final Map<String, Node> nodes = new LinkedHashMap<>();

  /**
   * Takes the rules of each folder by its name under data, which is "" for data itself. With {@code
   * keepsRejected}, a case or folder that fails keeps its score.
   */
  LegacyScorecard(
      Function<String, Rules> rules,
      boolean ignoresSample,
      boolean keepsRejected,
      List<TestCase> cases) {
    this.keepsRejected = keepsRejected;
    this.rules = rules;
    this.ignoresSample = ignoresSample;
    cases.forEach(each -> node(folderOf(each)).pending++);
  }

  private static String folderOf(TestCase testCase) {
    return ProblemFolder.parentOf(testCase.name());
  }

  private Node node(String name) {
    Node node = nodes.get(name);
    if (node == null) {
      boolean counts = !name.isEmpty() && !(ignoresSample && name.equals(TestCase.SAMPLE));
      node = new Node(name, rules.apply(name), counts ? node(ProblemFolder.parentOf(name)) : null);
      nodes.put(name, node);
    }
    return node;
  }

  @Override
  public boolean needs(TestCase testCase) {
    for (Node node = node(folderOf(testCase)); node != null; node = node.parent) {
      if (node.result != null) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void add(TestCase testCase, Verdict verdict, Ruling.@Nullable Points points) {
    if (needs(testCase)) {
      Node node = node(folderOf(testCase));
      double usual = verdict == Verdict.AC ? node.rules.acceptScore() : node.rules.rejectScore();
      node.take(
          new Result(
              verdict,
              points != null && (verdict == Verdict.AC || keepsRejected) ? points.value() : usual));
    }
  }

  @Override
  public Score total() {
    return node("").score();
  }

  double scoreOf(String folder) {
    return node(folder).score().score().doubleValue();
  }

  /** The folders within secret, or else secret itself; and the samples, if they can score. */
  @Override
  public List<Score> groups() {
    boolean nested =
        nodes.keySet().stream().anyMatch(name -> name.startsWith(TestCase.SECRET + "/"));
    return nodes.values().stream()
        .filter(node -> node.parent != null && !(nested && node.name.equals(TestCase.SECRET)))
        .filter(node -> !node.name.startsWith(TestCase.SAMPLE) || node.rules.maxScore() > 0)
        .map(Node::score)
        .toList();
  }

  /** The format's own grader. Of two flags that set one thing, the later holds. */
  static Result grade(List<String> flags, List<Result> parts) {
    List<Verdict> verdicts = parts.stream().map(Result::verdict).toList();
    List<Verdict> worstFirst =
        List.of(Verdict.RE, Verdict.MLE, Verdict.TLE, Verdict.OLE, Verdict.WA);
    Verdict verdict =
        switch (last(flags, "worst_error", "no_errors", "first_error", "always_accept")) {
          case "always_accept" -> Verdict.AC;
          case "first_error" ->
              verdicts.stream().filter(worstFirst::contains).findFirst().orElse(Verdict.AC);
          default -> worstFirst.stream().filter(verdicts::contains).findFirst().orElse(Verdict.AC);
        };
    DoubleSummaryStatistics scores = parts.stream().mapToDouble(Result::score).summaryStatistics();
    return new Result(
        flags.contains("accept_if_any_accepted") && verdicts.contains(Verdict.AC)
            ? Verdict.AC
            : verdict,
        switch (last(flags, "sum", "avg", "min", "max")) {
          case "avg" -> scores.getAverage();
          case "min" -> scores.getMin();
          case "max" -> scores.getMax();
          default -> scores.getSum();
        });
  }

  private static String last(List<String> flags, String... choices) {
    return flags.stream()
        .filter(List.of(choices)::contains)
        .reduce(choices[0], (earlier, later) -> later);
  }

  /** A folder, which has its result once its last part, or one that ends it, is in. */
  private final class Node {
    final String name;
    final Rules rules;
    final @Nullable Node parent;
    final List<Result> parts = new ArrayList<>();
    int pending;
    @Nullable Result result;

    Node(String name, Rules rules, @Nullable Node parent) {
      this.name = name;
      this.rules = rules;
      this.parent = parent;
      if (parent != null) {
        parent.pending++;
      }
    }

    void take(Result part) {
      parts.add(part);
      if (--pending == 0 || (rules.breaks() && part.verdict() != Verdict.AC)) {
        Result graded = rules.grader().apply(parts);
        result =
            graded.verdict() == Verdict.AC || keepsRejected
                ? graded
                : new Result(graded.verdict(), 0);
        if (parent != null) {
          parent.take(result);
        }
      }
    }

    Score score() {
      Result shown = result == null ? new Result(Verdict.SKIPPED, 0) : result;
      return Score.of(name, shown.verdict(), shown.score(), rules.maxScore());
    }
  }
}

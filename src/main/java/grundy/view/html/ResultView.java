package grundy.view.html;

import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import grundy.problem.Score;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that the partial {@code report/result} shows. Each part has a fixed budget of bytes, counted
 * after escaping, and together they stay under 1 MB. A part with nothing to say is absent.
 *
 * @param faultsFirst whether a slip of Java comes before the game and its theory
 */
public record ResultView(
    Badge badge,
    String title,
    String files,
    String message,
    String tip,
    List<Figure> figures,
    @Nullable FailingGame game,
    String faultsHeading,
    boolean faultsFirst,
    List<String> adaptations,
    List<String> notes,
    List<GroupRow> groups,
    @Nullable CaseTable cases,
    SourceView code,
    Excerpt command,
    String seed,
    String sandbox,
    String time) {
  /** A group of cases, with its score in words. */
  public record GroupRow(String name, Badge badge, String points, @Nullable String hint) {}

  private static final int MAX_GROUPS = 100;
  private static final int MAX_REMARKS = 12;

  public static ResultView of(GradeResult result) {
    return of(result, Badge.of(result.headline()).titled(result.heading()), Figure.of(result));
  }

  /** With another headline: a search for a failing input counts runs, not cases. */
  static ResultView of(GradeResult result, Badge badge, List<Figure> figures) {
    return new ResultView(
        badge,
        Html.clip(result.title(), 200),
        files(result),
        Html.clip(PageWords.of(result.message()), 4_000),
        Html.clip(Objects.requireNonNullElse(result.tip(), ""), 1_000),
        figures,
        result.counterexample() == null
            ? null
            : FailingGame.of(result.counterexample(), result.verdict()),
        faultsHeading(result),
        result.hasGuiltyLine(),
        remarks(result.adaptations()),
        remarks(result.notes()),
        groups(result),
        result.cases().isEmpty()
            ? null
            : CaseTable.of(result.cases(), result.limits(), result.unitTests() != null),
        SourceView.of(result.sources(), result.places()),
        Excerpt.of(result.command(), 8_000),
        Long.toString(result.seed()),
        Html.clip(result.sandbox(), 100),
        time(result.gradedAt()));
  }

  boolean hasFigures() {
    return !figures.isEmpty();
  }

  boolean hasAdaptations() {
    return !adaptations.isEmpty();
  }

  private static List<GroupRow> groups(GradeResult result) {
    List<Score> groups =
        !result.compiled() ? List.of() : Objects.requireNonNullElse(result.groups(), List.of());
    return groups.stream()
        .limit(MAX_GROUPS)
        .map(
            group ->
                new GroupRow(
                    Html.clip(group.name(), 200),
                    Badge.of(group.verdict()),
                    group.points(),
                    group.hint() == null ? null : Html.clip(group.hint(), 2_000)))
        .toList();
  }

  boolean hasGroups() {
    return groups.size() > 1;
  }

  boolean hasHints() {
    return groups.stream().anyMatch(group -> group.hint() != null);
  }

  boolean hasNotes() {
    return !notes.isEmpty();
  }

  /** "2027-01-01 12:00:00 UTC", from an ISO 8601 instant. */
  static String time(String instant) {
    return instant.length() >= 20 && instant.endsWith("Z")
        ? instant.substring(0, 19).replace('T', ' ') + " UTC"
        : Html.clip(instant, 40);
  }

  private static String files(GradeResult result) {
    int count = result.sources().size();
    return count == 0
        ? ""
        : Html.clip(result.sources().get(0).name(), 200)
            + (count == 1 ? "" : " and " + Words.count(count - 1L, "more file"));
  }

  private static String faultsHeading(GradeResult result) {
    if (result.hasGuiltyLine()) {
      return "The line that is wrong";
    } else if (result.errors().isEmpty()) {
      return "";
    }
    return result.verdict() == Verdict.CE ? "What the compiler says" : "Where it stopped";
  }

  private static List<String> remarks(List<String> all) {
    List<String> shown = new ArrayList<>();
    for (String remark : all.subList(0, Math.min(MAX_REMARKS, all.size()))) {
      shown.add(Html.clip(remark, 800));
    }
    if (all.size() > shown.size()) {
      shown.add(Words.number(all.size() - shown.size()) + " more left out.");
    }
    return shown;
  }
}

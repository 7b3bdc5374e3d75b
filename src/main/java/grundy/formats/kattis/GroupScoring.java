package grundy.formats.kattis;

import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import grundy.problem.Group;
import grundy.problem.Group.Aggregation;
import grundy.problem.GroupScorecard;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How a package of the format 2025-09 is scored, by its test_group.yaml files. */
public record GroupScoring(Group secret, List<Group> groups) {

  public static GroupScoring read(ProblemFolder folder, PackageCases data, List<TestCase> cases) {
    List<Group> groups = new ArrayList<>();
    Group secret =
        group(TestCase.SECRET, data.settingsOf(TestCase.SECRET), groups, Aggregation.SUM, 100);
    List<String> ungrouped = new ArrayList<>();
    for (String name :
        cases.stream().filter(each -> !each.isSample()).map(TestCase::group).distinct().toList()) {
      String top = name.replaceFirst("^([^/]+/[^/]+)/.*", "$1");
      if (!name.equals(top) && statesAScore(data.settingsOf(name))) {
        throw folder.refusal("groups within groups, such as " + name + ", are not supported");
      } else if (name.equals(TestCase.SECRET) || !data.hasSettings(top)) {
        ungrouped.add(name);
      } else if (groups.stream().noneMatch(group -> group.name().equals(top))) {
        groups.add(
            group(
                top,
                data.settingsOf(top),
                groups,
                Aggregation.PASS_FAIL,
                Double.POSITIVE_INFINITY));
      }
    }
    if (!groups.isEmpty() && !ungrouped.isEmpty()) {
      throw folder.refusal(
          "the cases in data/"
              + ungrouped.get(0)
              + " belong to no group; put them in a folder with a test_group.yaml");
    }
    for (Group group : groups.isEmpty() ? List.of(secret) : groups) {
      if (Double.isInfinite(group.maxScore())
          && (group.aggregation() == Aggregation.PASS_FAIL || Double.isFinite(secret.maxScore()))) {
        throw folder.refusal(
            "the group " + group.name() + " needs a max_score in its test_group.yaml");
      }
    }
    return new GroupScoring(secret, groups);
  }

  public Scorecard scorecard(List<TestCase> cases) {
    return new GroupScorecard(secret, groups, cases);
  }

  /** Some packages name a draft of this version, and still score by the keys of legacy. */
  public static boolean keepsLegacyKeys(PackageCases data, List<TestCase> cases) {
    List<Settings> groups =
        cases.stream().map(TestCase::group).distinct().map(data::settingsOf).toList();
    return groups.stream().noneMatch(GroupScoring::statesAScore)
        && groups.stream()
            .anyMatch(
                file ->
                    file.keys().contains("accept_score") || file.keys().contains("grader_flags"));
  }

  private static boolean statesAScore(Settings file) {
    return Stream.of("scoring", "max_score", "score_aggregation", "require_pass")
        .anyMatch(file.keys()::contains);
  }

  /** Drafts of the format kept these keys, under shorter names, in a map called scoring. */
  private static Group group(
      String name, Settings file, List<Group> earlier, Aggregation usual, double usualMax) {
    boolean draft = file.isMap("scoring");
    Settings keys = draft ? file.map("scoring") : file;
    String maxKey = keys.keys().contains("score") ? "score" : "max_score";
    String aggregationKey = draft ? "aggregation" : "score_aggregation";
    Aggregation aggregation =
        switch (keys.text(aggregationKey).orElse("")) {
          case "" -> usual;
          case "pass-fail" -> Aggregation.PASS_FAIL;
          case "sum" -> Aggregation.SUM;
          case "min" -> Aggregation.MIN;
          default ->
              throw keys.refusal(aggregationKey, aggregationKey + " takes pass-fail, sum or min");
        };
    List<String> requires = new ArrayList<>();
    for (String word : keys.words("require_pass").orElse(List.of())) {
      String required =
          word.equals(TestCase.SAMPLE) || word.contains("/") ? word : TestCase.SECRET + "/" + word;
      if (!required.equals(TestCase.SAMPLE)
          && earlier.stream().noneMatch(group -> group.name().equals(required))) {
        throw keys.refusal("require_pass", word + " is neither sample nor an earlier group");
      }
      requires.add(required);
    }
    return new Group(
        name,
        aggregation,
        keys.text(maxKey).map(text -> keys.number(maxKey, text)).orElse(usualMax),
        requires);
  }
}

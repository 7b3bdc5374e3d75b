package grundy.games;

import grundy.games.kit.Definition;
import grundy.games.kit.input.Bound;
import grundy.io.Words;
import grundy.problem.Group;
import grundy.problem.GroupScorecard;
import grundy.problem.Scorecard;
import grundy.problem.Size;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The groups of a built-in problem's cases. Each is all or nothing, and needs those before it. */
public enum CaseGroup {
  SMALL(40),
  LARGE(30),
  MAX(30);

  private final int marks;

  CaseGroup(int marks) {
    this.marks = marks;
  }

  public int marks() {
    return marks;
  }

  /** The name that a case and a result give it. */
  public String label() {
    return Words.lowerCase(this);
  }

  static CaseGroup of(Size size) {
    return switch (size) {
      case TINY, SMALL -> SMALL;
      case LARGE -> LARGE;
      case MAX -> MAX;
    };
  }

  /** A bound of the problem, as it holds in this group. */
  Bound narrow(Bound bound, Definition<?> problem) {
    Map<String, Number> lowered =
        this == SMALL ? problem.small() : this == LARGE ? problem.large() : Map.of();
    long usual = bound.name().equals("T") ? maxGames() : Long.MAX_VALUE;
    Number own = lowered.get(bound.name());
    return new Bound(
        bound.name(), bound.min(), Math.min(bound.max(), own == null ? usual : own.longValue()));
  }

  /** Whether it lowers no bound but T, and so holds every game of the problem. */
  boolean holdsEveryGame(Definition<?> problem) {
    return problem.input().bounds().stream()
        .skip(1)
        .allMatch(bound -> narrow(bound, problem).max() == bound.max());
  }

  /** The most games in an input, unless the problem allows fewer. */
  int maxGames() {
    return this == SMALL ? 100 : this == LARGE ? 225 : Integer.MAX_VALUE;
  }

  static Scorecard scorecard(List<TestCase> cases) {
    List<Group> groups = new ArrayList<>();
    List<String> before = new ArrayList<>(List.of(TestCase.SAMPLE));
    for (CaseGroup group : values()) {
      groups.add(
          new Group(group.label(), Group.Aggregation.PASS_FAIL, group.marks, List.copyOf(before)));
      before.add(group.label());
    }
    return new GroupScorecard(
        new Group(GroupScorecard.ALL, Group.Aggregation.SUM, 100, List.of()), groups, cases);
  }
}

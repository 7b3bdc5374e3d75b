package grundy.authoring.export;

import grundy.problem.Group;
import grundy.problem.TestCase;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Lays out a package's data folder. The legacy format has no group that needs another, and its two
 * systems read a share for each case in different ways. So there a group holds a copy of the cases
 * that it needs, and every folder of cases is all or nothing, which both read alike.
 */
final class DataLayout {
  /** Shares in these steps add up exactly, in binary and in DOMjudge's nine decimals. */
  private static final int SHARE_STEPS = 512;

  private final Exportable from;
  private final Target target;
  private final boolean scored;

  /** The keys of each folder's settings, by its name under data. */
  final Map<String, Map<String, Object>> settings = new TreeMap<>();

  /** The folders that get each case, by its name. */
  final Map<String, List<String>> folders = new HashMap<>();

  DataLayout(Exportable from, Target target, boolean scored) {
    this.from = from;
    this.target = target;
    this.scored = scored;
    from.cases().stream()
        .filter(each -> each.isSample() || from.groups().isEmpty())
        .forEach(each -> place(each, each.isSample() ? TestCase.SAMPLE : TestCase.SECRET));
    double total = from.groups().stream().mapToDouble(Group::maxScore).sum();
    if (scored && target != Target.CURRENT) {
      grade("", "break", "sum", total);
      allOrNothing(TestCase.SAMPLE, 0);
      grade(TestCase.SECRET, "continue", adding(), total);
    } else if (scored) {
      set(TestCase.SECRET, "max_score", number(total));
    }
    from.groups().forEach(this::add);
    if (target == Target.CURRENT && !from.flags().isEmpty()) {
      folders.values().stream()
          .flatMap(List::stream)
          .distinct()
          .forEach(name -> set(name, "output_validator_args", List.copyOf(from.flags())));
    }
    if (from.cases().stream().noneMatch(TestCase::isSample)) {
      settings.remove(TestCase.SAMPLE);
    }
  }

  /** Groups run in the order of their names. */
  private String folderOf(String group) {
    List<String> names = from.groups().stream().map(Group::name).toList();
    return group.equals(TestCase.SAMPLE)
        ? group
        : TestCase.SECRET
            + "/"
            + PackageExport.numbered(names.indexOf(group) + 1, names.size(), group);
  }

  private void add(Group group) {
    String home = folderOf(group.name());
    Set<String> needed = needsOf(group);
    String own = scored && target != Target.CURRENT && !needed.isEmpty() ? home + "/2-own" : home;
    String argument = from.validatorArguments().get(group.name());
    if (argument != null) {
      set(
          own,
          target == Target.CURRENT ? "input_validator_args" : "input_validator_flags",
          target == Target.CURRENT ? List.of(argument) : argument);
    }
    List<TestCase> cases = casesOf(Set.of(group.name()));
    boolean split = group.aggregation() == Group.Aggregation.SUM;
    if (scored && target == Target.CURRENT) {
      set(home, "max_score", number(group.maxScore()));
      set(home, "score_aggregation", split ? "sum" : "pass-fail");
      set(home, "require_pass", group.requires().stream().map(this::folderOf).toList());
    } else if (scored) {
      if (!needed.isEmpty()) {
        grade(home, "break", "min", group.maxScore());
        allOrNothing(home + "/1-needed", group.maxScore());
        casesOf(needed).forEach(each -> place(each, home + "/1-needed"));
      }
      if (split) {
        share(own, cases, group.maxScore());
        return;
      }
      allOrNothing(own, group.maxScore());
    }
    cases.forEach(each -> place(each, own));
  }

  private void share(String home, List<TestCase> cases, double points) {
    grade(home, "continue", adding(), points);
    double given = 0;
    for (int count = 1; count <= cases.size(); count++) {
      double upTo =
          count == cases.size()
              ? points
              : Math.rint(points * count / cases.size() * SHARE_STEPS) / SHARE_STEPS;
      String alone = home + "/" + PackageExport.numbered(count, cases.size(), "case");
      allOrNothing(alone, upTo - given);
      place(cases.get(count - 1), alone);
      given = upTo;
    }
  }

  /** Kattis ignores the score of a folder that is not accepted. */
  private String adding() {
    return target == Target.KATTIS ? "sum accept_if_any_accepted" : "sum";
  }

  private Set<String> needsOf(Group group) {
    Set<String> needed = new HashSet<>();
    for (Group other : from.groups()) {
      if (group.requires().contains(other.name())) {
        needed.add(other.name());
        needed.addAll(needsOf(other));
      }
    }
    return needed;
  }

  private List<TestCase> casesOf(Set<String> groups) {
    return from.cases().stream().filter(each -> groups.contains(each.group())).toList();
  }

  private void allOrNothing(String folder, double points) {
    grade(folder, "break", "min", points);
    set(folder, "accept_score", number(points));
  }

  private void grade(String folder, String onReject, String flags, double most) {
    set(folder, "on_reject", onReject);
    set(folder, "grader_flags", flags);
    set(folder, "range", "0 " + BigDecimal.valueOf(most).stripTrailingZeros().toPlainString());
  }

  private static Number number(double points) {
    return points == Math.rint(points) ? (Number) (long) points : (Number) points;
  }

  private void set(String folder, String key, Object value) {
    settings.computeIfAbsent(folder, name -> new LinkedHashMap<>()).put(key, value);
  }

  private void place(TestCase each, String folder) {
    folders.computeIfAbsent(each.name(), name -> new ArrayList<>()).add(folder);
  }
}

package grundy.formats;

import grundy.formats.files.CaseFiles;
import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Group;
import grundy.problem.Group.Aggregation;
import grundy.problem.GroupScorecard;
import grundy.problem.Scoring;
import grundy.problem.TestCase;
import grundy.problem.TestSuite;
import grundy.problem.description.Description;
import grundy.problem.description.DescriptionException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The groups of a folder of cases, in the order of grundy.yaml, and which case is in which. */
public final class FolderGroups {
  static final FolderGroups NONE = new FolderGroups();

  private static final String KEY = "groups";
  private static final List<String> KEYS =
      List.of("name", "points", "where", "split", "needs", "hint");
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}]([\\p{L}\\p{N}_. -]){0,59}");
  private static final int MOST_GROUPS = 100;
  private static final int MOST_POINTS = 1_000_000;
  private static final int LONGEST_HINT = 1_000;

  /** A file is in a group by a folder in {@code parent}, or by the start of its own name there. */
  public record Place(FolderGroup group, String parent, boolean byFolder) {
    /** What goes before the name of a new case: "cases/small/" or "cases/small-". */
    public String prefix() {
      return ProblemFolder.join(parent, group.name()) + (byFolder ? "/" : "-");
    }
  }

  private final List<FolderGroup> groups = new ArrayList<>();

  private FolderGroups() {}

  static FolderGroups read(Settings settings, Optional<Description> input) {
    FolderGroups read = new FolderGroups();
    List<Settings> entries = settings.maps(KEY, "- name: small");
    if (entries.size() > MOST_GROUPS) {
      throw settings.refusal(KEY, "there are over " + MOST_GROUPS + " groups; join some");
    }
    entries.forEach(entry -> read.groups.add(read.group(entry, input)));
    if (!entries.isEmpty() && read.points() == 0) {
      throw settings.refusal(KEY, "no group earns anything; give one of them points");
    }
    return read;
  }

  private FolderGroup group(Settings entry, Optional<Description> input) {
    for (String key : entry.keys()) {
      if (!KEYS.contains(key)) {
        throw entry.refusal(key, "a group has no " + key + "; use " + String.join(", ", KEYS));
      }
    }
    String name = name(entry);
    String split = entry.text("split").orElse("false");
    if (!split.matches("(?i)true|yes|false|no")) {
      throw entry.refusal("split", "split takes true or false");
    }
    Optional<String> hint = entry.text("hint").map(String::strip).filter(text -> !text.isEmpty());
    if (hint.orElse("").length() > LONGEST_HINT) {
      throw entry.refusal("hint", "a hint has at most " + LONGEST_HINT + " characters; shorten it");
    }
    Group scored =
        new Group(
            name,
            split.matches("(?i)true|yes") ? Aggregation.SUM : Aggregation.PASS_FAIL,
            points(entry, name),
            needs(entry),
            hint.orElse(null));
    String where = entry.text("where").orElse("").strip();
    return new FolderGroup(
        scored, where, where.isEmpty() ? input : Optional.of(narrowed(entry, input, where)));
  }

  private String name(Settings entry) {
    String name =
        entry
            .text("name")
            .orElseThrow(() -> entry.refusal("this group has no name; add one, as in name: small"));
    if (!NAME.matcher(name).matches()) {
      throw entry.refusal(
          "name", "a group's name is also a folder's; use up to 60 letters, digits, - and _");
    } else if (name.matches("(?i)sample.*|submissions")) {
      throw entry.refusal(
          "name", name + " is kept for samples or solutions, which are in no group; rename it");
    } else if (named(name).isPresent()) {
      throw entry.refusal("name", "two groups are called " + name + "; rename one");
    }
    return name;
  }

  private static double points(Settings entry, String name) {
    String word =
        entry
            .text("points")
            .orElseThrow(() -> entry.refusal(name + " has no points; add them, as in points: 40"));
    double points = entry.number("points", word);
    if (!(points >= 0 && points <= MOST_POINTS)) {
      throw entry.refusal("points", "points takes a number from 0 to " + MOST_POINTS);
    }
    return points;
  }

  private List<String> needs(Settings entry) {
    List<String> needs = new ArrayList<>(List.of(TestCase.SAMPLE));
    for (String word : entry.words("needs").orElse(List.of())) {
      String cure = "no group above is called " + word + "; list it first, or correct the name";
      needs.add(named(word).orElseThrow(() -> entry.refusal("needs", cure)).name());
    }
    return needs;
  }

  private static Description narrowed(Settings entry, Optional<Description> input, String where) {
    if (input.isEmpty()) {
      throw entry.refusal(
          "where", "where uses the names of the input's description; add 'input:', or drop where");
    }
    try {
      return input.get().where(where);
    } catch (DescriptionException e) {
      throw entry.refusal("where", e.reason());
    }
  }

  /** Empty for a problem without groups. */
  public List<FolderGroup> all() {
    return List.copyOf(groups);
  }

  public Optional<FolderGroup> named(String name) {
    return groups.stream().filter(group -> group.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The first group that holds the input. */
  public Optional<FolderGroup> holding(Bytes input) {
    return groups.stream().filter(group -> group.check(input).isEmpty()).findFirst();
  }

  /** The innermost folder with a group's name decides, or else the longest name that starts it. */
  public Optional<Place> placeOf(String file) {
    String parent = ProblemFolder.parentOf(file);
    for (String home = parent; !home.isEmpty(); home = ProblemFolder.parentOf(home)) {
      Optional<FolderGroup> group = named(ProblemFolder.baseOf(home));
      if (group.isPresent()) {
        return Optional.of(new Place(group.get(), ProblemFolder.parentOf(home), true));
      }
    }
    return groups.stream()
        .filter(group -> starts(group.name(), ProblemFolder.baseOf(file)))
        .max(Comparator.comparingInt(group -> group.name().length()))
        .map(group -> new Place(group, parent, false));
  }

  /** small1 is in small, but smaller is not, nor is part10 in part1. */
  private static boolean starts(String name, String base) {
    int end = name.length();
    if (base.length() <= end || !base.regionMatches(true, 0, name, 0, end)) {
      return false;
    }
    char next = base.charAt(end);
    return Character.isDigit(name.charAt(end - 1))
        ? !Character.isDigit(next)
        : !Character.isLetter(next);
  }

  /** Where a group's new case goes: with its others, or else as another group's cases lie. */
  Place placeFor(FolderGroup group, List<CaseFiles> cases) {
    return cases.stream()
        .filter(each -> !each.group().equals(TestCase.SAMPLE))
        .flatMap(each -> placeOf(each.input()).stream())
        .max(Comparator.comparing(place -> place.group().name().equals(group.name())))
        .map(place -> new Place(group, place.parent(), place.byFolder()))
        .orElse(new Place(group, "", true));
  }

  /** The cases with their groups: samples first, and then group by group. */
  List<CaseFiles> assign(ProblemFolder folder, List<CaseFiles> cases, boolean needsCases) {
    if (groups.isEmpty()) {
      return cases;
    }
    List<String> names = groups.stream().map(FolderGroup::name).toList();
    List<CaseFiles> assigned = new ArrayList<>();
    for (CaseFiles each : cases) {
      Optional<String> group =
          each.group().equals(TestCase.SAMPLE)
              ? Optional.of(TestCase.SAMPLE)
              : placeOf(each.input()).map(place -> place.group().name());
      if (group.isEmpty()) {
        throw folder.refusal(
            "the case %s is in no group; put it in a folder named for one, or start its name with one: %s"
                .formatted(each.input(), Words.abridge(String.join(", ", names), 200)));
      }
      assigned.add(new CaseFiles(each.name(), group.get(), each.input(), each.answer()));
    }
    for (String name : needsCases ? names : List.<String>of()) {
      if (assigned.stream().noneMatch(each -> each.group().equals(name))) {
        throw folder.refusal(
            "the group %s has no case, so its points would be free; add one such as %s/1.in, or remove the group"
                .formatted(name, name));
      }
    }
    assigned.sort(Comparator.comparingInt(each -> names.indexOf(each.group())));
    return assigned;
  }

  /** A test is in the group of its tag, or else of its class. A sample in none must pass. */
  List<TestCase> assign(ProblemFolder folder, List<TestSuite.Test> tests) {
    List<TestCase> cases = new ArrayList<>();
    for (TestSuite.Test test : tests) {
      String type = test.classes().get(test.classes().size() - 1);
      List<String> names =
          new ArrayList<>(List.of(type.replaceFirst(".*\\.", "").split("\\$", -1)));
      names.add(type.replace('$', '.'));
      names.addAll(test.tags());
      Optional<String> group =
          names.stream()
              .flatMap(name -> named(name).stream())
              .map(FolderGroup::name)
              .reduce((outer, inner) -> inner);
      if (group.isEmpty() && !groups.isEmpty() && !test.sample()) {
        throw folder.refusal(
            "the test %s is in no group; give it a @Tag with a group's name, or name a group after its class"
                .formatted(test.name()));
      }
      CaseData source = new CaseData(Bytes.of(test.source()), Bytes.of(""));
      cases.add(
          new TestCase(
              test.name(),
              group.orElse(groups.isEmpty() ? TestCase.SECRET : TestCase.SAMPLE),
              test.sample(),
              () -> source));
    }
    for (FolderGroup group : groups) {
      if (cases.stream().noneMatch(each -> each.group().equals(group.name()))) {
        throw folder.refusal(
            "the group %s has no test, so its points would be free; add @Tag(\"%s\") to one, or remove the group"
                .formatted(group.name(), group.name()));
      }
    }
    return cases;
  }

  /** Without groups, tests share 100 points. */
  Scoring scoringOfTests() {
    Group shared = new Group(GroupScorecard.ALL, Aggregation.SUM, 100, List.of());
    return groups.isEmpty()
        ? new Scoring(cases -> new GroupScorecard(shared, List.of(), cases))
        : scoring();
  }

  Scoring scoring() {
    if (groups.isEmpty()) {
      return Scoring.ALL_OR_NOTHING;
    }
    Group whole = new Group(GroupScorecard.ALL, Aggregation.SUM, points(), List.of());
    List<Group> scored = groups.stream().map(FolderGroup::scored).toList();
    return new Scoring(cases -> new GroupScorecard(whole, scored, cases));
  }

  /** Adds nothing without groups, since results are stored under the digest. */
  void addTo(Digest digest, List<TestCase> cases) {
    for (FolderGroup each : groups) {
      Group group = each.scored();
      digest.add(group.name() + " " + group.aggregation() + " " + group.maxScore());
      digest.add(group.requires().toString()).add(each.where()).add(String.valueOf(group.hint()));
      digest.add("" + cases.stream().filter(one -> one.group().equals(group.name())).count());
    }
  }

  private double points() {
    return groups.stream().mapToDouble(group -> group.scored().maxScore()).sum();
  }
}

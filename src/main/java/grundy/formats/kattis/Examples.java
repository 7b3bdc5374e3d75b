package grundy.formats.kattis;

import static grundy.problem.Verdict.AC;
import static grundy.problem.Verdict.CE;
import static grundy.problem.Verdict.MLE;
import static grundy.problem.Verdict.OLE;
import static grundy.problem.Verdict.RE;
import static grundy.problem.Verdict.TLE;
import static grundy.problem.Verdict.WA;

import grundy.engine.build.Language;
import grundy.engine.build.ProgramFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.Glob;
import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import grundy.formats.kattis.Expectation.Overall;
import grundy.formats.kattis.Expectation.Permitted;
import grundy.formats.kattis.Expectation.Required;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a package's example solutions, and what their folders, their own comments and
 * submissions.yaml expect of them.
 */
public final class Examples {
  public static final String HOME = "submissions";
  static final Permitted ALL_PASS = new Permitted(Glob.ALL, Set.of(AC));

  private static final String YAML = HOME + "/submissions.yaml";
  private static final String TIMING = "use_for_time_limit";
  private static final Set<String> KEYS =
      Set.of(
          "language",
          "entrypoint",
          "authors",
          "model_solution",
          "permitted",
          "required",
          "score",
          "message",
          TIMING);
  static final Pattern SCORE = Pattern.compile("(?i)@EXPECTED_SCORE@:[ \t]*(\\d+(\\.\\d+)?)");
  private static final Pattern COMMENT =
      Pattern.compile("(?i)@EXPECTED_RESULTS@:[ \t]*([\\w-]+([ \t]*,[ \t]*[\\w-]+)*)");

  /** What a folder's name asks of the cases. An empty set asks nothing. */
  private record Usual(Set<Verdict> permitted, Set<Verdict> required) {
    static final Usual NONE = new Usual(Set.of(), Set.of());
  }

  private final ProblemFolder folder;
  private final Constants constants;
  private final boolean legacy;

  /** Whether a part of the score has the verdict AC, as it has by Kattis's legacy rules alone. */
  private final boolean partIsAccepted;

  private final Supplier<Optional<Double>> lowestScore;
  private final boolean ownValidator;
  private final List<TestCase> cases;

  public Examples(
      ProblemFolder folder,
      PackageSettings settings,
      PackageCases data,
      boolean ownValidator,
      List<TestCase> cases,
      boolean domjudge) {
    this(
        folder,
        settings.constants(),
        settings.isLegacy(),
        settings.isLegacy() && !domjudge,
        () -> lowestScore(settings, data),
        ownValidator,
        cases);
  }

  /** Those of a folder of cases, which files them as a package of 2025-09 does. */
  public Examples(ProblemFolder folder, boolean ownValidator, List<TestCase> cases) {
    this(folder, Constants.NONE, false, false, Optional::empty, ownValidator, cases);
  }

  private Examples(
      ProblemFolder folder,
      Constants constants,
      boolean legacy,
      boolean partIsAccepted,
      Supplier<Optional<Double>> lowestScore,
      boolean ownValidator,
      List<TestCase> cases) {
    this.folder = folder;
    this.constants = constants;
    this.legacy = legacy;
    this.partIsAccepted = partIsAccepted;
    this.lowestScore = lowestScore;
    this.ownValidator = ownValidator;
    this.cases = cases;
  }

  /** Tells {@code unused} of each rule that has no effect, in a clause. */
  public List<Example> read(Consumer<String> unused) {
    if (!folder.isFolder(HOME)) {
      return List.of();
    }
    Settings yaml = Settings.read(folder, YAML, Constants.NONE);
    List<Example> all = new ArrayList<>();
    for (String home : folder.children(HOME)) {
      if (folder.isFolder(home)) {
        folder.children(home).stream()
            .filter(place -> PackagePrograms.isProgram(folder, place))
            .forEach(place -> all.add(read(place, yaml)));
      } else if (Language.isAnySource(home)) {
        all.add(read(home, yaml));
      }
    }
    for (String key : yaml.keys()) {
      Glob glob = glob(yaml, key);
      if (all.stream().noneMatch(each -> glob.matches(each.name()))) {
        unused.accept(key + " in submissions.yaml matches no submission");
      }
      Settings rule = yaml.map(key);
      rule.keys().stream()
          .filter(inner -> !KEYS.contains(inner) && !namesCases(rule, inner))
          .forEach(
              inner -> unused.accept(inner + " in submissions.yaml is neither a key nor a case"));
    }
    return all;
  }

  private Example read(String place, Settings yaml) {
    Example example = new Example(PackagePrograms.read(folder, place, constants));
    String home = ProblemFolder.parentOf(example.name());
    Set<Verdict> named = namedInComment(example.program);
    // DOMjudge also takes the name of any of its verdicts for that of a folder.
    if (named.isEmpty()
        && usual(home).equals(Usual.NONE)
        && (legacy || home.startsWith("compile"))) {
      named = verdictsNamed(home);
    }
    Usual usual = named.isEmpty() ? usual(home) : Usual.NONE;
    if (named.equals(Set.of(AC))) {
      usual = usual("accepted");
    } else if (!named.isEmpty()) {
      example.expectations.add(new Overall(named));
    } else if (home.equals("partially_accepted")) {
      example.expectations.add(new Expectation.Partial(lowestScore.get()));
      if (partIsAccepted) {
        example.expectations.add(new Overall(Set.of(AC)));
      }
    }
    example.program.files().keySet().stream()
        .flatMap(name -> SCORE.matcher(example.program.text(name)).results())
        .map(stated -> Double.parseDouble(stated.group(1)))
        .forEach(score -> example.expectations.add(new Expectation.Scores(Glob.ALL, score, score)));
    // A rule under the folder's own name replaces its defaults key by key. Any other adds to them.
    apply(yaml.map(home), Glob.ALL, usual, example);
    for (String key : yaml.keys()) {
      if (!key.equals(home) && glob(yaml, key).matches(example.name())) {
        apply(yaml.map(key), Glob.ALL, Usual.NONE, example);
      }
    }
    return example;
  }

  private Usual usual(String home) {
    return switch (home) {
      case "accepted" -> new Usual(Set.of(AC), Set.of());
      case "wrong_answer" -> new Usual(Set.of(AC, WA), Set.of(WA));
      case "time_limit_exceeded" ->
          new Usual(legacy ? Set.of(AC, WA, TLE) : Set.of(AC, TLE), Set.of(TLE));
      case "run_time_error", "runtime_error" ->
          new Usual(legacy ? Set.of() : Set.of(AC, RE, MLE), Set.of(RE, MLE));
      case "brute_force" -> new Usual(Set.of(AC, TLE, RE, MLE), Set.of(TLE, RE, MLE));
      case "rejected" -> new Usual(Set.of(), Set.of(WA, TLE, RE, MLE, OLE));
      case "memory_limit_exceeded" -> new Usual(Set.of(), Set.of(MLE));
      case "output_limit_exceeded" -> new Usual(Set.of(), Set.of(OLE));
      default -> Usual.NONE;
    };
  }

  private void apply(Settings rule, Glob scope, Usual usual, Example example) {
    Set<Verdict> permitted = verdicts(rule, "permitted").orElse(usual.permitted());
    Set<Verdict> required = verdicts(rule, "required").orElse(usual.required());
    String timing = rule.text(TIMING).orElse("true").toLowerCase(Locale.ROOT);
    if (!timing.matches("true|false|lower|upper")) {
      throw rule.refusal(TIMING, TIMING + " takes true, false, lower or upper");
    } else if (timing.equals("lower") && permitted.isEmpty()) {
      permitted = Set.of(AC, WA, RE, MLE);
    } else if (timing.equals("upper")) {
      required = Set.of(TLE);
    }
    boolean timed = !timing.equals("false");
    if (!permitted.isEmpty()) {
      Permitted expected = new Permitted(scope, permitted);
      example.expectations.add(expected);
      if (timed && !permitted.contains(TLE) && (!legacy || expected.equals(ALL_PASS))) {
        example.lowerBounds.add(expected);
      }
    }
    if (!required.isEmpty()) {
      example.expectations.add(new Required(scope, required));
      if (timed && required.equals(Set.of(TLE))) {
        example.upperBounds.add(scope);
      }
    }
    rule.words("score").ifPresent(range -> example.expectations.add(scores(rule, scope, range)));
    // The default comparison has no judgemessage.txt, and words its messages in its own way.
    rule.text("message")
        .filter(unused -> ownValidator)
        .ifPresent(text -> example.expectations.add(new Expectation.Message(scope, text)));
    example.language = rule.text("language").or(() -> example.language);
    example.entryPoint = rule.text("entrypoint").or(() -> example.entryPoint);
    rule.keys().stream()
        .filter(key -> scope.equals(Glob.ALL) && namesCases(rule, key))
        .forEach(key -> apply(rule.map(key), glob(rule, key), Usual.NONE, example));
  }

  private boolean namesCases(Settings rule, String key) {
    if (KEYS.contains(key) || !rule.isMap(key)) {
      return false;
    }
    Glob glob = glob(rule, key);
    return cases.stream().anyMatch(each -> glob.matches(each.name()));
  }

  private static Expectation scores(Settings rule, Glob scope, List<String> range) {
    if (range.isEmpty() || range.size() > 2) {
      throw rule.refusal("score", "score takes a number, or a list of two");
    }
    return new Expectation.Scores(
        scope,
        rule.number("score", range.get(0)),
        rule.number("score", range.get(range.size() - 1)));
  }

  /** Present where the lowest score is the best. */
  private static Optional<Double> lowestScore(PackageSettings settings, PackageCases data) {
    Settings root = data.settingsOf("");
    String least = root.words("range").flatMap(range -> range.stream().findFirst()).orElse("-inf");
    return settings.lowerScoreIsBetter()
        ? Optional.of(root.number("range", least))
        : Optional.empty();
  }

  private static Glob glob(Settings map, String key) {
    try {
      return Glob.of(key);
    } catch (IllegalArgumentException e) {
      throw map.refusal(key, "the braces of " + key + " do not pair up");
    }
  }

  private static Optional<Set<Verdict>> verdicts(Settings rule, String key) {
    return rule.words(key)
        .map(
            words -> {
              if (words.isEmpty()
                  || words.stream().anyMatch(word -> verdictsNamed(word).isEmpty())) {
                throw rule.refusal(key, key + " takes a list of AC, WA, TLE and RTE");
              }
              return verdictsNamed(words.stream());
            });
  }

  /** DOMjudge's "@EXPECTED_RESULTS@: WRONG-ANSWER, RUN-ERROR", which stands in for the folder. */
  private static Set<Verdict> namedInComment(ProgramFiles program) {
    return verdictsNamed(
        program.files().keySet().stream()
            .flatMap(name -> COMMENT.matcher(program.text(name)).results())
            .flatMap(comment -> Arrays.stream(comment.group(1).split("[ \t,]+", -1))));
  }

  private static Set<Verdict> verdictsNamed(Stream<String> words) {
    return words.flatMap(word -> verdictsNamed(word).stream()).collect(Collectors.toSet());
  }

  /** Both tools count running out of memory as a run-time error. */
  private static Set<Verdict> verdictsNamed(String word) {
    return switch (word.toUpperCase(Locale.ROOT).replace('_', '-')) {
      case "AC", "ACCEPTED", "CORRECT" -> Set.of(AC);
      case "WA", "WRONG-ANSWER", "NO-OUTPUT", "PRESENTATION-ERROR" -> Set.of(WA);
      case "TLE", "TIMELIMIT", "TIME-LIMIT-EXCEEDED" -> Set.of(TLE);
      case "RTE", "RUN-ERROR", "RUN-TIME-ERROR" -> Set.of(RE, MLE);
      case "MEMORY-LIMIT" -> Set.of(MLE);
      case "OUTPUT-LIMIT" -> Set.of(OLE);
      case "COMPILER-ERROR", "COMPILE-ERROR" -> Set.of(CE);
      default -> Set.of();
    };
  }
}

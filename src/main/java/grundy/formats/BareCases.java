package grundy.formats;

import static grundy.formats.files.ProblemFolder.baseOf;
import static grundy.formats.files.ProblemFolder.join;
import static grundy.formats.files.ProblemFolder.parentOf;

import grundy.formats.files.CaseFiles;
import grundy.formats.files.ProblemFolder;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pairs inputs with answers in a folder of the Kattis, oj or either HackerRank layout. */
final class BareCases {
  private static final Pattern NUMBERED_INPUT = Pattern.compile("(?i)input([-_]?\\d*)\\.txt");
  private static final Pattern SURELY_AN_ANSWER =
      Pattern.compile("(?i)output[-_]?\\d+\\.txt|.*\\.ans");
  private static final Pattern SAMPLE = Pattern.compile("(?i)(^|/)sample");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final int WIDEST_NUMBER = 20;

  private final ProblemFolder folder;
  private final Set<String> files;

  /** Finds an answer whose letter case or whose number's width differs from its input's. */
  private final Map<String, List<String>> byLooseName = new HashMap<>();

  /** The names that some input asks for exactly. */
  private final Set<String> asked = new HashSet<>();

  /** The inputs that lack an answer, each with the likeliest name for it. */
  private final List<CaseFiles> lacking = new ArrayList<>();

  private BareCases(ProblemFolder folder, List<String> files) {
    this.folder = folder;
    this.files = new LinkedHashSet<>(files);
    for (String file : files) {
      byLooseName.computeIfAbsent(loose(file), key -> new ArrayList<>()).add(file);
      asked.addAll(answersFor(file));
    }
  }

  /** Samples first, and then by name, with 2 before 10. */
  static List<CaseFiles> find(
      ProblemFolder folder, List<String> files, boolean needed, Consumer<String> notes) {
    BareCases finder = new BareCases(folder, files);
    List<CaseFiles> cases = finder.pair(needed);
    if (cases.isEmpty() && !needed) {
      return cases;
    } else if (cases.isEmpty()) {
      throw folder.refusal(
          "it holds no cases; a case is NAME.in with NAME.ans or NAME.out, or inputNN.txt with"
              + " outputNN.txt");
    }
    cases.forEach(each -> finder.files.remove(each.answer()));
    finder.files.stream()
        .filter(file -> SURELY_AN_ANSWER.matcher(baseOf(file)).matches())
        .findFirst()
        .ifPresent(answer -> notes.accept(folder.about(CaseFiles.unasked(answer))));
    CaseFiles.noteEmptyAnswer(folder, cases, notes);
    return shortened(ordered(cases));
  }

  static boolean areAmong(ProblemFolder folder, List<String> files) {
    return !new BareCases(folder, files).pair(/* needed= */ false).isEmpty();
  }

  static List<CaseFiles> unanswered(ProblemFolder folder, List<String> files) {
    BareCases finder = new BareCases(folder, files);
    finder.pair(/* needed= */ false);
    return finder.lacking;
  }

  private List<CaseFiles> pair(boolean needed) {
    List<CaseFiles> cases = new ArrayList<>();
    for (String input : files) {
      List<String> wanted = answersFor(input);
      Optional<String> answer = wanted.stream().flatMap(name -> find(name).stream()).findFirst();
      if (answer.isPresent()) {
        String name = ProblemFolder.stemOf(input);
        cases.add(
            new CaseFiles(
                name,
                SAMPLE.matcher(name).find() ? TestCase.SAMPLE : TestCase.SECRET,
                input,
                answer.get()));
      } else if (!wanted.isEmpty() && !baseOf(input).equalsIgnoreCase("input.txt")) {
        // A lone input.txt is what people keep beside a solution to try it on.
        lacking.add(new CaseFiles(input, TestCase.SECRET, input, wanted.get(0)));
      }
    }
    if (needed && !lacking.isEmpty()) {
      List<String> unanswered = lacking.stream().map(CaseFiles::input).toList();
      String wanted = String.join(" or ", answersFor(unanswered.get(0)));
      throw folder.refusal(CaseFiles.unanswered(unanswered, wanted));
    }
    return cases;
  }

  /** Where the answer may be, likeliest first; nowhere if the file is not an input. */
  private static List<String> answersFor(String file) {
    if (ProblemFolder.plain(file).endsWith(".in")) {
      String stem = ProblemFolder.stemOf(file);
      return List.of(stem + ".ans", stem + ".out");
    }
    Matcher numbered = NUMBERED_INPUT.matcher(baseOf(file));
    if (!numbered.matches()) {
      return List.of();
    }
    String home = parentOf(file);
    String answer = "output" + numbered.group(1) + ".txt";
    return baseOf(home).equalsIgnoreCase("input")
        ? List.of(join(parentOf(home), "output/" + answer), join(home, answer))
        : List.of(join(home, answer));
  }

  /** With both 1.in and 01.in there, 1.ans answers only the first. */
  private Optional<String> find(String name) {
    if (files.contains(name)) {
      return Optional.of(name);
    }
    List<String> alike = byLooseName.getOrDefault(loose(name), List.of());
    boolean contested = alike.size() != 1 || asked.contains(alike.get(0));
    return contested ? Optional.empty() : Optional.of(alike.get(0));
  }

  /** In lower case, with every number at one width, so that it also sorts as a person would. */
  private static String loose(String name) {
    return DIGITS
        .matcher(ProblemFolder.plain(name))
        .replaceAll(
            number -> "0".repeat(Math.max(0, WIDEST_NUMBER - number.group().length())) + "$0");
  }

  private static List<CaseFiles> ordered(List<CaseFiles> cases) {
    Map<String, String> keys = new HashMap<>();
    cases.forEach(
        each ->
            keys.put(
                each.name(),
                (each.group().equals(TestCase.SAMPLE) ? "0" : "1") + loose(each.name())));
    return cases.stream()
        .sorted(Comparator.comparing(each -> keys.getOrDefault(each.name(), "")))
        .toList();
  }

  /** Without the folders that all names share, such as test/. */
  private static List<CaseFiles> shortened(List<CaseFiles> cases) {
    String shared = parentOf(cases.get(0).name());
    for (CaseFiles each : cases) {
      while (!shared.isEmpty() && !each.name().startsWith(shared + "/")) {
        shared = parentOf(shared);
      }
    }
    int start = shared.isEmpty() ? 0 : shared.length() + 1;
    return cases.stream()
        .map(
            each ->
                new CaseFiles(
                    each.name().substring(start), each.group(), each.input(), each.answer()))
        .toList();
  }
}

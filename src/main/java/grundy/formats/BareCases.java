package grundy.formats;

import grundy.formats.files.CaseFiles;
import grundy.formats.files.ProblemFolder;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the cases among a folder's files, which {@link CaseNames} pairs. */
final class BareCases {
  private static final Pattern SURELY_AN_INPUT = Pattern.compile(".*\\.in|input[-_]?\\d+\\.txt");
  private static final Pattern SURELY_AN_ANSWER =
      Pattern.compile("(.*/)?(output[-_]?\\d+\\.txt|.*\\.ans|answers/\\d+\\.txt)");
  private static final Pattern PACKED_INPUT = Pattern.compile(".*\\d\\.in\\.(gz|bz2|xz|zst)");

  /** What people keep beside a solution to try it on, with what it printed. */
  private static final Pattern SCRATCH = Pattern.compile("(?i)(in|inp|i)(\\.txt)?|input");

  private static final Pattern SAMPLE = Pattern.compile("(?i)(^|/)sample");

  private final ProblemFolder folder;
  private final List<CaseFiles> cases = new ArrayList<>();

  /** The inputs that lack an answer, each with the likeliest name for it. */
  private final List<CaseFiles> lacking = new ArrayList<>();

  private final Set<String> unpaired;

  BareCases(ProblemFolder folder, List<String> files) {
    this.folder = folder;
    this.unpaired = new LinkedHashSet<>(files);
    files.stream().collect(Collectors.groupingBy(CaseNames::key)).values().forEach(this::pair);
    if (cases.stream().anyMatch(each -> !SCRATCH.matcher(each.input()).matches())) {
      cases.removeIf(each -> SCRATCH.matcher(each.input()).matches());
    }
    if (cases.stream()
        .anyMatch(each -> !mayBeScratch(each) && !each.group().equals(TestCase.SAMPLE))) {
      cases.removeIf(BareCases::mayBeScratch);
    }
    Set<String> layouts = new HashSet<>();
    cases.forEach(each -> layouts.add(CaseNames.layout(each.input())));
    for (String file : unpaired) {
      String base = ProblemFolder.plain(ProblemFolder.baseOf(file));
      if (SURELY_AN_INPUT.matcher(base).matches()
          || (CaseNames.mayBeInput(file)
              && !folder.isDocument(file)
              && base.matches(".*\\d.*")
              && layouts.contains(CaseNames.layout(file)))) {
        lacking.add(caseOf(file, CaseNames.answerTo(file)));
      }
    }
  }

  private static boolean mayBeScratch(CaseFiles pair) {
    return CaseNames.isDoubtful(pair.input()) && !pair.input().matches(".*\\d.*");
  }

  /** The best pairs first, so that with both 1.in and 01.in there, 1.ans answers only the first. */
  private void pair(List<String> alike) {
    record Pair(String input, String answer, int rank) {}
    List<Pair> pairs = new ArrayList<>();
    for (String input : alike.stream().filter(CaseNames::mayBeInput).toList()) {
      alike.forEach(
          answer ->
              CaseNames.rank(input, answer)
                  .ifPresent(rank -> pairs.add(new Pair(input, answer, rank))));
    }
    pairs.sort(Comparator.comparingInt(Pair::rank));
    for (Pair pair : pairs) {
      if (unpaired.contains(pair.input()) && unpaired.remove(pair.answer())) {
        unpaired.remove(pair.input());
        cases.add(caseOf(pair.input(), pair.answer()));
      }
    }
  }

  private static CaseFiles caseOf(String input, String answer) {
    String name = CaseNames.caseOf(input);
    return new CaseFiles(
        name, SAMPLE.matcher(name).find() ? TestCase.SAMPLE : TestCase.SECRET, input, answer);
  }

  boolean isEmpty() {
    return cases.isEmpty();
  }

  List<CaseFiles> unanswered() {
    return lacking;
  }

  /** Makes a case of each input that has no answer, since an interactor may need none. */
  BareCases withoutNeedOfAnswers() {
    lacking.forEach(each -> cases.add(caseOf(each.input(), CaseFiles.NO_FILE)));
    lacking.clear();
    return this;
  }

  /** Samples first, and then by name, with 2 before 10. */
  List<CaseFiles> inOrder(boolean needed, Consumer<String> notes) {
    Optional<String> packed = inputOnlyPacked();
    if (needed && packed.isPresent()) {
      throw folder.refusal(packed.get() + " is compressed; unpack it and its answer");
    } else if (needed && !lacking.isEmpty()) {
      String wanted = lacking.get(0).answer().replaceFirst("(.*)\\.ans$", "$1.ans or $1.out");
      throw folder.refusal(
          CaseFiles.unanswered(lacking.stream().map(CaseFiles::input).toList(), wanted));
    } else if (cases.isEmpty() && needed) {
      throw folder.refusal(
          "it holds no cases; a case is two files whose names differ by a word for input and one for"
              + " output, such as 1.in and 1.ans, or in/1.txt and out/1.txt");
    } else if (cases.isEmpty()) {
      return cases;
    }
    unpaired.stream()
        .filter(file -> SURELY_AN_ANSWER.matcher(file.toLowerCase(Locale.ROOT)).matches())
        .findFirst()
        .ifPresent(answer -> notes.accept(folder.about(CaseFiles.unasked(answer))));
    Map<String, String> loose = new HashMap<>();
    cases.sort(
        Comparator.comparing((CaseFiles each) -> !each.group().equals(TestCase.SAMPLE))
            .thenComparing(each -> loose.computeIfAbsent(each.name(), CaseNames::loose))
            .thenComparing(CaseFiles::input));
    CaseFiles.noteEmptyAnswer(folder, cases, notes);
    return shortened(cases);
  }

  /** A compressed input that is not there unpacked too. */
  private Optional<String> inputOnlyPacked() {
    Set<String> inputs = cases.stream().map(CaseFiles::input).collect(Collectors.toSet());
    return unpaired.stream()
        .filter(file -> PACKED_INPUT.matcher(file).matches())
        .filter(file -> !inputs.contains(file.substring(0, file.lastIndexOf('.'))))
        .findFirst();
  }

  /** Without the folders that all names share, such as test/. */
  private static List<CaseFiles> shortened(List<CaseFiles> cases) {
    String shared = ProblemFolder.parentOf(cases.get(0).name());
    for (CaseFiles each : cases) {
      while (!shared.isEmpty() && !each.name().startsWith(shared + "/")) {
        shared = ProblemFolder.parentOf(shared);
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

package grundy.engine.judge;

import grundy.engine.compile.Compilation;
import grundy.engine.diagnosis.JavaSlip;
import grundy.engine.rewrite.ExactRewriter;
import grundy.engine.rewrite.ExactRewriter.Site;
import grundy.engine.rewrite.ExactRewriter.Traced;
import grundy.engine.rewrite.Program;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.engine.run.child.Trace;
import grundy.engine.run.child.Trace.Slip;
import grundy.engine.shrink.TimeBox;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the line on which Java's own rules made a program fail. An instrumented copy runs on
 * the failing input and tells of each slip. A slip is named only if the answer comes right when it
 * is done exactly, since hashes and random generators overflow on purpose.
 */
final class SlipSearch {
  /** Counted in CPU time, so that a busy machine finds the same cause. */
  private static final long BUDGET_MILLIS = 900;

  /** What the judge itself spends on a run. */
  private static final long RUN_MILLIS = 40;

  private static final long MAX_WALL_MILLIS = 6_000;

  private static final int MAX_SUSPECTS = 8;
  private static final int MAX_OUTPUT_BYTES = 4 << 20;

  private static final Pattern LONG_NUMBER = Pattern.compile("\\d{4}");

  /** An answer with such a number, or so many words, does not come right by chance. */
  private static final Pattern TELLING = Pattern.compile(LONG_NUMBER + "|(\\S+\\s+){12}");

  private static final Pattern NUMBER = Pattern.compile("-?\\d{10,}");

  /** Opens a runner of a copy of the program. */
  interface Copies {
    Runner open(Program copy);
  }

  private record Suspect(int site, JavaSlip slip) {}

  private record Run(RunFacts facts, List<Site> sites, boolean passed) {
    Stream<List<String>> told(String what) {
      return facts
          .standardError()
          .lines()
          .map(line -> List.of(line.split("\t", -1)))
          .filter(fields -> fields.get(0).equals(what));
    }

    boolean wasCutShort() {
      RunFacts.Crash crash = facts.crash();
      return crash != null && crash.type().equals(Trace.class.getName());
    }
  }

  private final Compilation.Compiled compiled;
  private final Copies copies;
  private final CaseJudge judge;
  private final Set<String> included;
  private volatile @Nullable JavaSlip found;
  private long millisLeft = BUDGET_MILLIS;

  /** {@code included} names the sources that are the problem's, and not the author's. */
  SlipSearch(Compilation.Compiled compiled, Set<String> included, Copies copies, CaseJudge judge) {
    this.compiled = compiled;
    this.included = included;
    this.copies = copies;
    this.judge = judge;
  }

  /** {@code original} is the failure that {@code shown} was shrunk from, or the same. */
  Optional<JavaSlip> find(Failure shown, Failure original) throws InterruptedException {
    Verdict verdict = shown.outcome().verdict();
    if (verdict != Verdict.TLE
        && verdict != Verdict.WA
        && (verdict != Verdict.RE || shown.outcome().isSlow())) {
      return Optional.empty();
    }
    try {
      TimeBox.run(MAX_WALL_MILLIS, () -> found = search(shown, original.data()).orElse(null));
    } catch (JudgeFaultException | UncheckedIOException | UnusableInputException e) {
      // The verdict stands without a cause.
    }
    return Optional.ofNullable(found);
  }

  private Optional<JavaSlip> search(Failure shown, CaseData larger) throws InterruptedException {
    Optional<Run> control = run(List.of(), shown.data()).filter(run -> failsAlike(run, shown));
    List<Suspect> suspects = control.map(this::suspects).orElse(List.of());
    for (Suspect one : suspects) {
      if (mends(List.of(one), shown.data(), larger) && isNoAccident(one, suspects, shown.data())) {
        return Optional.of(one.slip());
      }
    }
    if (suspects.size() > 1 && mends(suspects, shown.data(), larger)) {
      // Several slips add up. The first is named without which the answer stays wrong.
      for (Suspect one : suspects) {
        List<Suspect> others =
            suspects.stream().filter(other -> other.site() != one.site()).toList();
        if (run(others, shown.data()).filter(run -> !run.passed()).isPresent()) {
          return Optional.of(one.slip());
        }
      }
    }
    return Optional.empty();
  }

  private static boolean failsAlike(Run control, Failure shown) {
    RunFacts.Crash crash = control.facts().crash();
    RunFacts.Crash real = shown.outcome().facts().crash();
    if (shown.outcome().verdict() == Verdict.TLE) {
      return crash != null && crash.message().equals(Trace.TOO_LONG);
    }
    return !control.passed()
        && (real == null ? crash == null : crash != null && crash.type().equals(real.type()));
  }

  private List<Suspect> suspects(Run control) {
    List<Suspect> suspects = new ArrayList<>();
    for (List<String> fields : control.told(Trace.SLIP).filter(all -> all.size() == 6).toList()) {
      int index = Integer.parseInt(fields.get(1)) / 2;
      // A shift that passes the width says more than the overflow of the one before it.
      suspects.removeIf(earlier -> earlier.site() == index && earlier.slip().slip() != Slip.SHIFT);
      if (suspects.stream().anyMatch(earlier -> earlier.site() == index)) {
        continue;
      }
      Site site = control.sites().get(index);
      String file = compiled.fileByClass().getOrDefault(site.className(), "");
      compiled.sources().stream()
          .filter(source -> source.name().equals(file) && !included.contains(file))
          .flatMap(source -> source.text().lines().skip(Math.max(0, site.line() - 1)).limit(1))
          .map(
              line ->
                  new JavaSlip(Slip.valueOf(fields.get(2)), file, site, line, fields.subList(3, 6)))
          .forEach(slip -> suspects.add(new Suspect(index, slip)));
    }
    // An overflow often makes a remainder negative, and is then the one to name.
    suspects.sort(Comparator.comparing(suspect -> suspect.slip().mayBeMeant()));
    return suspects.subList(0, Math.min(MAX_SUSPECTS, suspects.size()));
  }

  private boolean mends(List<Suspect> suspects, CaseData small, CaseData larger)
      throws InterruptedException {
    boolean needsMore =
        !isTelling(small) && suspects.stream().anyMatch(each -> each.slip().mayBeMeant());
    return passes(suspects, small)
        && (!needsMore || (isTelling(larger) && passes(suspects, larger)));
  }

  /**
   * Two hashes or products that wrap alike are equal, and differ once only one of them is exact. So
   * the answer must stay right when the other slips are mended too. Where that run cannot end, as
   * beside a hash of a long text, only a long number counts.
   */
  private boolean isNoAccident(Suspect one, List<Suspect> suspects, CaseData data)
      throws InterruptedException {
    List<Suspect> alike =
        suspects.stream()
            .filter(each -> one.slip().mayBeMeant() || !each.slip().mayBeMeant())
            .toList();
    return alike.size() == 1
        || run(alike, data)
            .filter(run -> !run.wasCutShort())
            .map(Run::passed)
            .orElseGet(() -> LONG_NUMBER.matcher(data.answer().head(1_000)).find());
  }

  private static boolean isTelling(CaseData data) {
    return TELLING.matcher(data.answer().head(1_000)).find();
  }

  private boolean passes(List<Suspect> mended, CaseData data) throws InterruptedException {
    return run(mended, data).filter(Run::passed).isPresent();
  }

  private Optional<Run> run(List<Suspect> mended, CaseData data) throws InterruptedException {
    millisLeft -= RUN_MILLIS;
    if (millisLeft <= 0) {
      return Optional.empty();
    }
    Optional<Traced> traced =
        ExactRewriter.rewrite(
            compiled.program(),
            mended.stream().map(Suspect::site).collect(Collectors.toSet()),
            mended.stream().anyMatch(each -> each.slip().slip() == Slip.SECOND_READER));
    if (traced.isEmpty()) {
      return Optional.empty();
    }
    try (Runner runner = copies.open(traced.get().program())) {
      Optional<RunFacts> facts = runner.runWithin(data.input(), data.setup(), millisLeft);
      millisLeft -= facts.map(RunFacts::cpuMillis).orElse(millisLeft);
      if (facts.isEmpty()) {
        return Optional.empty();
      }
      Run run = new Run(facts.get(), traced.get().sites(), false);
      boolean passed = run.facts().clean() && judge.check(data, exactOutput(run)).accepted();
      return Optional.of(new Run(run.facts(), run.sites(), passed));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The output, with each stand-in replaced by the number that it stands for. */
  private static Bytes exactOutput(Run run) {
    Map<String, String> exact = new HashMap<>();
    run.told(Trace.STAND_IN)
        .filter(all -> all.size() == 3)
        .forEach(fields -> exact.put(fields.get(1), fields.get(2)));
    return exact.isEmpty()
        ? run.facts().output()
        : Bytes.of(
            NUMBER
                .matcher(run.facts().output().head(MAX_OUTPUT_BYTES))
                .replaceAll(number -> exact.getOrDefault(number.group(), number.group())));
  }
}

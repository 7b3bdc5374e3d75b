package grundy.engine.judge;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.problem.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a grading. Its components are the fields of {@code grade --json}.
 *
 * @param sandbox "bubblewrap", or "none" when nothing confined the run
 * @param message what a person should read first
 * @param report where the HTML report is, if one was written
 * @param savedInput where the counterexample's input is, if it was saved beside the report
 * @param gradedAt an ISO 8601 instant
 * @param command repeats the grading, and holds no absolute path
 * @param adaptations what was done to take the file as it is
 * @param notes what this machine could not enforce or measure
 * @param errors the compiler's errors, or the place of an uncaught exception
 */
public record GradeResult(
    int formatVersion,
    String problem,
    String title,
    Verdict verdict,
    long seed,
    String sandbox,
    String message,
    @Nullable String report,
    @Nullable String savedInput,
    String gradedAt,
    String command,
    Limits limits,
    List<String> adaptations,
    List<String> notes,
    List<CaseResult> cases,
    @Nullable Counterexample counterexample,
    List<SourceMessage> errors,
    List<SourceFile> sources) {

  public static final int FORMAT_VERSION = 1;

  /** One whose counterexample has not been saved. */
  public GradeResult(
      int formatVersion,
      String problem,
      String title,
      Verdict verdict,
      long seed,
      String sandbox,
      String message,
      @Nullable String report,
      String gradedAt,
      String command,
      Limits limits,
      List<String> adaptations,
      List<String> notes,
      List<CaseResult> cases,
      @Nullable Counterexample counterexample,
      List<SourceMessage> errors,
      List<SourceFile> sources) {
    this(
        formatVersion,
        problem,
        title,
        verdict,
        seed,
        sandbox,
        message,
        report,
        null,
        gradedAt,
        command,
        limits,
        adaptations,
        notes,
        cases,
        counterexample,
        errors,
        sources);
  }

  public GradeResult withReport(String path) {
    return withFiles(path, savedInput);
  }

  public GradeResult withFiles(String reportPath, @Nullable String inputPath) {
    return new GradeResult(
        formatVersion,
        problem,
        title,
        verdict,
        seed,
        sandbox,
        message,
        reportPath,
        inputPath,
        gradedAt,
        command,
        limits,
        adaptations,
        notes,
        cases,
        counterexample,
        errors,
        sources);
  }

  public long countPassed() {
    return cases.stream().filter(result -> result.verdict() == Verdict.AC).count();
  }

  public long peakCpuMillis() {
    return cases.stream().mapToLong(CaseResult::cpuMillis).max().orElse(0);
  }

  public long peakMemoryKib() {
    return cases.stream().mapToLong(CaseResult::memoryKib).max().orElse(0);
  }
}

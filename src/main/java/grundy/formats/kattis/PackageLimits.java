package grundy.formats.kattis;

import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import grundy.io.Words;
import grundy.problem.CompileLimits;
import grundy.problem.Limits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** The limits that a package states, and the format's defaults for the rest. */
public final class PackageLimits {
  private static final Range SECONDS = new Range("seconds", "0.001", "86400");
  private static final Range MEMORY = new Range("MiB", "16", "65536");
  private static final Range OUTPUT = new Range("MiB", "0.001", "4096");
  private static final Range FACTOR = new Range("a factor", "1", "1000");
  private static final Range CODE = new Range("KiB", "1", "1048576");
  private static final Range PASSES = new Range("a count", "2", "1000000");
  private static final String TIME_FILE = ".timelimit";
  private static final Set<String> KEYS =
      Set.of(
          "time_limit",
          "time_multiplier",
          "time_multipliers",
          "time_safety_margin",
          "time_resolution",
          "memory",
          "output",
          "code",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");

  private record Range(String unit, String least, String most) {
    Optional<BigDecimal> parse(String text) {
      try {
        return Optional.of(new BigDecimal(text.strip()))
            .filter(value -> value.compareTo(new BigDecimal(least)) >= 0)
            .filter(value -> value.compareTo(new BigDecimal(most)) <= 0);
      } catch (NumberFormatException notANumber) {
        return Optional.empty();
      }
    }

    String complaint(String what, String text) {
      String shown = Words.abridge(text.strip(), 40);
      return what + " takes " + unit + " from " + least + " to " + most + ", not '" + shown + "'";
    }
  }

  private final ProblemFolder folder;
  private final PackageSettings settings;
  private final Settings limits;

  public PackageLimits(ProblemFolder folder, PackageSettings settings, Consumer<String> notes) {
    this.folder = folder;
    this.settings = settings;
    this.limits = settings.limits();
    limits.keys().stream()
        .filter(key -> !KEYS.contains(key))
        .forEach(
            key -> notes.accept(folder.about("the limit " + key + " is unknown, and ignored")));
  }

  /** The time limit in milliseconds, if the package states one. */
  public Optional<Long> statedMillis() {
    return number(limits, "time_limit", SECONDS)
        .or(
            () ->
                settings
                    .ini("timelimit")
                    .map(text -> seconds("timelimit in " + PackageSettings.INI, text)))
        .or(
            () ->
                folder.has(TIME_FILE)
                    ? Optional.of(seconds(TIME_FILE, folder.text(TIME_FILE)))
                    : Optional.empty())
        .map(seconds -> scaled(seconds, 1000));
  }

  /** The least multiple of the resolution that leaves the slowest accepted run its margin. */
  public long derivedMillis(long slowestMillis) {
    BigDecimal factor =
        number(limits.map("time_multipliers"), "ac_to_time_limit", FACTOR)
            .or(() -> number(limits, "time_multiplier", FACTOR))
            .orElse(BigDecimal.valueOf(settings.isLegacy() ? 5 : 2));
    long step = scaled("time_resolution", SECONDS, 1, 1000);
    return Math.max(1, (scaled(factor, slowestMillis) + step - 1) / step) * step;
  }

  /** What a solution that must time out has to take, at the least. */
  public long tooSlowMillis(long limitMillis) {
    return scaled(
        number(limits.map("time_multipliers"), "time_limit_to_tle", FACTOR)
            .or(() -> number(limits, "time_safety_margin", FACTOR))
            .orElse(BigDecimal.valueOf(settings.isLegacy() ? 2 : 1.5)),
        limitMillis);
  }

  public long maxSourceBytes() {
    return number(limits, "code", CODE).map(kib -> scaled(kib, 1024)).orElse(Long.MAX_VALUE);
  }

  /** The limits on compiling a submission, with {@code usual} for those that are not stated. */
  public CompileLimits ofCompiler(CompileLimits usual) {
    return new CompileLimits(
        number(limits, "compilation_time", SECONDS)
            .map(seconds -> scaled(seconds, 1000))
            .orElse(usual.cpuMillis()),
        (int) scaled("compilation_memory", MEMORY, usual.memoryMib(), 1));
  }

  public int maxPasses() {
    return settings.isMultiPass() ? (int) scaled("validation_passes", PASSES, 2, 1) : 1;
  }

  public Limits ofSubmission(long cpuMillis) {
    return new Limits(
        cpuMillis, (int) scaled("memory", MEMORY, 2048, 1), scaled("output", OUTPUT, 8, 1 << 20));
  }

  public Limits ofValidator() {
    return new Limits(
        scaled("validation_time", SECONDS, 30, 1000),
        (int) scaled("validation_memory", MEMORY, 2048, 1),
        scaled("validation_output", OUTPUT, 8, 1 << 20));
  }

  private long scaled(String key, Range range, int byDefault, long scale) {
    return scaled(number(limits, key, range).orElse(BigDecimal.valueOf(byDefault)), scale);
  }

  private static long scaled(BigDecimal value, long scale) {
    return value.multiply(BigDecimal.valueOf(scale)).setScale(0, RoundingMode.CEILING).longValue();
  }

  private BigDecimal seconds(String place, String text) {
    return SECONDS.parse(text).orElseThrow(() -> folder.refusal(SECONDS.complaint(place, text)));
  }

  private static Optional<BigDecimal> number(Settings map, String key, Range range) {
    return map.text(key)
        .map(
            text ->
                range.parse(text).orElseThrow(() -> map.refusal(key, range.complaint(key, text))));
  }
}

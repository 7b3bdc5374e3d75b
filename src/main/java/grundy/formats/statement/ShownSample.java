package grundy.formats.statement;

import static java.util.Objects.requireNonNullElse;

import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.ShownFiles;
import grundy.problem.TestCase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A sample as a contestant may see it.
 *
 * @param conversation the log of an interaction, which is shown in place of the other two
 */
public record ShownSample(String name, Bytes input, Bytes answer, @Nullable Bytes conversation) {
  private static final String FOR_DISPLAY = "\\.(interaction|in\\.statement)$";

  /** In order. A package may have samples that are only for display, and are never run. */
  public static List<ShownSample> allOf(OwnProblem problem) {
    Map<String, ShownSample> samples =
        problem.isPackage() ? new TreeMap<>() : new LinkedHashMap<>();
    for (TestCase each : problem.cases()) {
      if (each.isSample()) {
        samples.put(each.name(), of(problem, each.name(), each.data().get()));
      }
    }
    for (String file :
        problem.isPackage() ? problem.folder().children("data/sample") : List.<String>of()) {
      String stem = file.replaceFirst(FOR_DISPLAY, "");
      if (!stem.equals(file)) {
        samples.computeIfAbsent(
            stem.substring("data/".length()),
            name -> of(problem, name, new CaseData(Bytes.of(""), Bytes.of(""))));
      }
    }
    return List.copyOf(samples.values());
  }

  private static ShownSample of(OwnProblem problem, String name, CaseData data) {
    ShownFiles shown = ShownFiles.of(problem.judged(), name);
    String log = "data/" + name + ".interaction";
    return new ShownSample(
        name,
        requireNonNullElse(shown.input(), data.input()),
        requireNonNullElse(shown.answer(), data.answer()),
        problem.folder().has(log) ? problem.folder().cleanText(log) : null);
  }
}

package grundy.view.html;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;

/** A headline number under the verdict, such as "Cases passed: 20 of 24". */
public record Figure(String label, String value, String against) {
  static List<Figure> of(GradeResult result) {
    List<Figure> figures = new ArrayList<>();
    List<CaseResult> cases = result.cases();
    if (cases.stream().noneMatch(CaseTable::ran)) {
      return figures;
    }
    result
        .tellingScore()
        .ifPresent(
            total ->
                figures.add(
                    new Figure(
                        "Score",
                        total.score().toPlainString(),
                        total.maxScore() == null ? "" : "of " + total.maxScore().toPlainString())));
    figures.add(
        new Figure(
            result.unitTests() == null ? "Cases passed" : "Tests passed",
            Words.number(result.countPassed()),
            "of " + Words.number(cases.size())));
    figures.add(
        new Figure(
            "Most CPU time",
            Words.duration(result.peakCpuMillis()),
            "limit " + Words.duration(result.limits().cpuMillis())));
    long kib = result.peakMemoryKib();
    String heap = "heap limit " + Words.mebibytes(result.limits().memoryMib() * 1024L);
    figures.add(
        new Figure(
            "Most memory",
            kib == 0 ? "–" : Words.mebibytes(kib),
            kib == 0 ? "not measured" : heap));
    return figures;
  }
}

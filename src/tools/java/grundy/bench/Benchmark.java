package grundy.bench;

import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The main class of {@code tools/benchmark}. A wrong verdict anywhere ends it with an error. */
public final class Benchmark {
  private interface Section {
    void run() throws Exception;
  }

  private Benchmark() {}

  public static void main(String[] names) throws Exception {
    PrintStream out = System.out;
    try (Rig rig = new Rig()) {
      Map<String, Section> sections = sections(rig, out);
      if (!sections.keySet().containsAll(List.of(names))) {
        throw new IllegalArgumentException("the sections are " + sections.keySet());
      }
      out.printf(
          "%d cores, Java %s. Times are the median (least to most).%n",
          Runtime.getRuntime().availableProcessors(), System.getProperty("java.version"));
      rig.prepare();
      for (String name : names.length == 0 ? sections.keySet() : List.of(names)) {
        out.printf("%n[%s]%n", name);
        sections.get(name).run();
      }
    }
  }

  private static Map<String, Section> sections(Rig rig, PrintStream out) {
    GradeBenchmark grade = new GradeBenchmark(rig, out);
    GrowthBenchmark growth = new GrowthBenchmark(rig, out);
    Map<String, Section> sections = new LinkedHashMap<>();
    sections.put("grade", grade::rightSolution);
    sections.put("habits", grade::habits);
    sections.put("styles", grade::styles);
    sections.put("watch", grade::watch);
    sections.put("shrink", grade::wrongSolutions);
    sections.put("references", grade::references);
    sections.put("stress", () -> StressBenchmark.run(rig, out));
    sections.put("folder", () -> StressBenchmark.onAFolder(rig, out));
    sections.put("blind", () -> StressBenchmark.blindProblems(rig, out));
    sections.put("strength", () -> StrengthBenchmark.run(rig, out));
    sections.put("growth", growth::run);
    sections.put("limits", () -> FairnessBenchmark.limits(rig, out));
    sections.put("load", () -> FairnessBenchmark.underLoad(rig, out));
    sections.put("warmth", () -> WarmthBenchmark.run(rig, out));
    sections.put("batch", () -> BatchBenchmark.run(rig, 100, grade.baselineSeconds(), out));
    sections.put(
        "assignment", () -> AssignmentBenchmark.run(rig, 300, grade.baselineSeconds(), out));
    sections.put(
        "tenfold", () -> AssignmentBenchmark.run(rig, 3_000, grade.baselineSeconds(), out));
    sections.put("junit", () -> JunitBenchmark.run(rig, out));
    sections.put("serve", () -> new ServeBenchmark(rig, out).alone(grade.baselineSeconds()));
    sections.put("class", new ServeBenchmark(rig, out)::hostClass);
    sections.put("term", new TermBenchmark(rig, out)::term);
    sections.put("copies", new TermBenchmark(rig, out)::copies);
    sections.put("cluster", () -> ClusterBenchmark.run(rig, out));
    sections.put("simulation", () -> ClusterBenchmark.simulation(rig, out));
    return sections;
  }
}

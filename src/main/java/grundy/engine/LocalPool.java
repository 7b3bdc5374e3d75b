package grundy.engine;

import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Grader;
import grundy.engine.judge.Job;
import grundy.engine.run.KeptJvm;
import grundy.io.Words;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** So many gradings at once on this machine, each with a compiler of its own. */
public final class LocalPool implements GraderPool {
  private final List<Engine> all;
  private final Map<Grader, Integer> load = new HashMap<>();

  private LocalPool(List<Engine> all) {
    this.all = all;
  }

  /** The engine's own compiler is the first. */
  public static GraderPool of(Engine engine, int count) throws InterruptedException {
    return filled(new ArrayList<>(List.of(engine)), engine, count);
  }

  /** Where runs are confined, every compiler is too. */
  public static GraderPool forStrangers(Engine engine, int count) throws InterruptedException {
    return filled(new ArrayList<>(), engine, count);
  }

  private static GraderPool filled(List<Engine> all, Engine engine, int count)
      throws InterruptedException {
    while (all.size() < count) {
      all.add(engine.withAnotherCompiler());
    }
    return new LocalPool(all);
  }

  @Override
  public void add(Problem problem) {
    all.forEach(grader -> grader.add(problem));
  }

  @Override
  public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
    return grade(job, KeptJvm.NONE, listener);
  }

  /** A job beyond the slots, such as a learner's Run, shares a compiler and does not wait. */
  @Override
  public GradeResult grade(Job job, KeptJvm kept, Consumer<Event> listener)
      throws InterruptedException {
    Grader chosen;
    synchronized (load) {
      chosen = Collections.min(all, Comparator.comparing(grader -> load.getOrDefault(grader, 0)));
      load.merge(chosen, 1, Integer::sum);
    }
    try {
      return chosen.grade(job, kept, listener);
    } finally {
      synchronized (load) {
        load.merge(chosen, -1, Integer::sum);
      }
    }
  }

  @Override
  public int slots() {
    return all.size();
  }

  @Override
  public List<String> machines() {
    return List.of("This machine, " + Words.count(all.size(), "grading") + " at once");
  }

  @Override
  public Optional<Engine> local() {
    return Optional.of(all.get(0));
  }
}

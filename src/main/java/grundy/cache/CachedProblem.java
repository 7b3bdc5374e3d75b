package grundy.cache;

import grundy.problem.Checker;
import grundy.problem.Explainer;
import grundy.problem.Games;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A built-in problem whose cases are generated and solved once, and then read from the cache. */
public final class CachedProblem implements Problem {
  private final Problem problem;
  private final CaseCache cache;
  private final OwnJar jar;
  private long listedSeed;
  private @Nullable List<TestCase> listed;

  public CachedProblem(Problem problem, CaseCache cache, OwnJar jar) {
    this.problem = problem;
    this.cache = cache;
    this.jar = jar;
  }

  /** Remembers the last list, so that it can be made while the compiler works. */
  @Override
  public synchronized List<TestCase> cases(long seed) {
    if (listed == null || listedSeed != seed) {
      listed = cached(problem.cases(seed), seed);
      listedSeed = seed;
    }
    return listed;
  }

  private List<TestCase> cached(List<TestCase> cases, long seed) {
    try {
      String prefix = jar.fingerprint() + " " + id() + " " + seed + " ";
      List<TestCase> cached = new ArrayList<>();
      for (TestCase each : cases) {
        String key = prefix + each.name();
        cached.add(new TestCase(each.name(), each.origin(), () -> cache.get(key, each.data())));
      }
      return List.copyOf(cached);
    } catch (IOException jarIsGone) {
      return cases;
    }
  }

  @Override
  public String id() {
    return problem.id();
  }

  @Override
  public String title() {
    return problem.title();
  }

  @Override
  public Limits limits() {
    return problem.limits();
  }

  @Override
  public Checker checker() {
    return problem.checker();
  }

  @Override
  public Optional<Games> games() {
    return problem.games();
  }

  @Override
  public Optional<MethodForm> method() {
    return problem.method();
  }

  @Override
  public Optional<Explainer> explainer() {
    return problem.explainer();
  }
}

package grundy.store.cache;

import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** A problem's cases, generated and solved once, and then read from the cache. */
public final class CachedCases implements LongFunction<List<TestCase>> {
  private final Problem problem;
  private final CaseCache cache;
  private final OwnJar jar;
  private long listedSeed;
  private @Nullable List<TestCase> listed;

  public CachedCases(Problem problem, CaseCache cache, OwnJar jar) {
    this.problem = problem;
    this.cache = cache;
    this.jar = jar;
  }

  /** Remembers the last list, so that it can be made while the compiler works. */
  @Override
  public synchronized List<TestCase> apply(long seed) {
    if (listed == null || listedSeed != seed) {
      listed = cached(problem.cases(seed), seed);
      listedSeed = seed;
    }
    return listed;
  }

  private List<TestCase> cached(List<TestCase> cases, long seed) {
    try {
      String prefix = jar.fingerprint() + " " + problem.id() + " " + seed + " ";
      List<TestCase> cached = new ArrayList<>();
      for (TestCase each : cases) {
        String key = prefix + each.name();
        cached.add(each.withData(() -> cache.get(key, each.data())));
      }
      return List.copyOf(cached);
    } catch (IOException jarIsGone) {
      return cases;
    }
  }
}

package grundy.formats;

import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Role;
import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.Answers;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * The answers of a folder's reference. It is built when the first is wanted, and trusted only if it
 * agrees with the problem's first small cases. It is safe to share between threads.
 */
final class FolderReference implements Answers, AutoCloseable {
  private static final int TRIED_CASES = 5;
  private static final int SMALL_BYTES = 1 << 10;

  private final Problem problem;
  private final FolderSettings settings;
  private final HelperBuilder builder;

  /** A helper belongs to one thread at a time, and keeps its JVM warm in between. */
  private final Deque<Helper> idle = new ConcurrentLinkedDeque<>();

  private @Nullable Executable program;
  private @Nullable UnusableInputException unusable;

  FolderReference(Problem problem, FolderSettings settings, HelperBuilder builder) {
    this.problem = problem;
    this.settings = settings;
    this.builder = builder;
  }

  @Override
  public Bytes to(Bytes input) throws InterruptedException {
    return answer(trusted(), input, "this input");
  }

  private Bytes answer(Executable reference, Bytes input, String source)
      throws InterruptedException {
    Helper helper = idle.poll();
    if (helper == null) {
      helper = new Helper(reference, problem.limits(), /* fresh= */ false, "give a smaller input");
    }
    try {
      return helper.answer(input, source);
    } finally {
      idle.push(helper);
    }
  }

  private synchronized Executable trusted() throws InterruptedException {
    if (unusable != null) {
      throw unusable;
    } else if (program == null) {
      try {
        program =
            tried(
                builder.build(
                    Role.REFERENCE, problem, settings.find(Role.REFERENCE).orElseThrow()));
      } catch (UnusableInputException e) {
        unusable = e;
        throw e;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return program;
  }

  private Executable tried(Executable reference) throws IOException, InterruptedException {
    for (TestCase each : problem.cases(Problem.DEFAULT_SEED).stream().limit(TRIED_CASES).toList()) {
      CaseData data = each.data().get();
      if (!data.input().isLongerThan(SMALL_BYTES)
          && !problem
              .checker()
              .check(data, answer(reference, data.input(), "case " + each.name()))
              .accepted()) {
        throw new UnusableInputException(
            reference.name()
                + " disagrees with the answer of case "
                + each.name()
                + "; mend the one that is wrong");
      }
    }
    return reference;
  }

  @Override
  public void close() {
    idle.forEach(Helper::close);
  }
}

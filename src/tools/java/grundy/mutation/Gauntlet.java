package grundy.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;

/** A problem's default cases, run in order until one of them fails a mutant. */
final class Gauntlet {
  enum Fate {
    NOT_COMPILED,
    WRONG_ANSWER,
    CRASH,
    TIMEOUT,
    SURVIVED
  }

  /** The formatter ends the head of every loop with a brace, on the same line. */
  private static final Pattern LOOP_HEAD = Pattern.compile("(?m)^ *(for|while) \\(.*\\{$");

  private static final String STOP_IF_ASKED =
      " if (Thread.currentThread().isInterrupted()) throw new IllegalStateException();";
  private static final long POLL_MILLIS = 20;

  private final Javac javac;
  private final CatalogProblem problem;
  private final List<CaseData> cases;

  Gauntlet(Javac javac, CatalogProblem problem) {
    this.javac = javac;
    this.problem = problem;
    this.cases =
        problem.judged().cases(Problem.DEFAULT_SEED).stream()
            .map(each -> each.data().get())
            .toList();
  }

  String className() {
    return Path.of(problem.referencePath()).getFileName().toString().replace(".java", "");
  }

  Fate fate(String source) throws IOException, InterruptedException, ReflectiveOperationException {
    Optional<Class<?>> loaded =
        javac.load(className(), LOOP_HEAD.matcher(source).replaceAll("$0" + STOP_IF_ASKED));
    if (loaded.isEmpty()) {
      return Fate.NOT_COMPILED;
    }
    Method solve = loaded.get().getMethod("solve", InputStream.class, PrintStream.class);
    for (CaseData data : cases) {
      Fate fate = run(solve, data);
      if (fate != Fate.SURVIVED) {
        return fate;
      }
    }
    return Fate.SURVIVED;
  }

  /** A mutant gets what a reference may take: a quarter of the limit. */
  private Fate run(Method solve, CaseData data) throws IOException, InterruptedException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    FutureTask<Object> call =
        new FutureTask<>(
            () -> solve.invoke(null, data.input().open(), new PrintStream(output, false, UTF_8)));
    Thread thread = new Thread(call);
    thread.start();
    for (thread.join(POLL_MILLIS); thread.isAlive(); thread.join(POLL_MILLIS)) {
      if (cpuMillis(thread) > problem.judged().limits().cpuMillis() / 4) {
        thread.interrupt();
        thread.join();
        return Fate.TIMEOUT;
      }
    }
    try {
      call.get();
    } catch (ExecutionException e) {
      return Fate.CRASH;
    }
    return !problem.judged().checker().check(data, Bytes.of(output.toByteArray())).accepted()
        ? Fate.WRONG_ANSWER
        : Fate.SURVIVED;
  }

  // Its successor, threadId, came only with JDK 19.
  @SuppressWarnings("deprecation")
  private static long cpuMillis(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
  }
}

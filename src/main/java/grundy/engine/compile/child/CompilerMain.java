package grundy.engine.compile.child;

import grundy.engine.compile.CompilerExit;
import grundy.engine.compile.Submission;
import grundy.engine.compile.TestSources;
import grundy.engine.compile.Wire;
import grundy.engine.compile.Wire.Request;
import grundy.engine.compile.javac.CompilerLimitException;
import grundy.engine.compile.javac.Javac;
import grundy.io.UnusableInputException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The main thread only reads requests, so it sees the judge go away even while a source compiles. A
 * second thread compiles, and a third watches the clock.
 */
public final class CompilerMain implements Runnable {
  private static final long STACK_BYTES = 16L << 20;
  private static final long PAUSE_MILLIS = 900;

  private final Wire wire =
      new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
  private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
  private final CompileWatchdog watchdog = new CompileWatchdog();
  private final PrintStream standardError = System.err;
  private volatile boolean judgeStays;

  private CompilerMain() {}

  public static void main(String[] args) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      Runtime.getRuntime().halt(CompilerExit.NO_COMPILER);
    }
    CompilerMain server = new CompilerMain();
    // Nobody reads these pipes while the JVM lives, so a stray print could block it.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    new Thread(null, server, "compiler", STACK_BYTES).start();
    new Thread(server.watchdog, "watchdog").start();
    try {
      while (true) {
        Request request = server.wire.readRequest();
        if (request == null) {
          server.judgeStays = true;
        } else {
          server.requests.add(request);
        }
      }
    } catch (IOException judgeIsGone) {
      Runtime.getRuntime().halt(0);
    } catch (RuntimeException e) {
      server.die(e);
    }
  }

  @Override
  public void run() {
    try {
      Javac javac = new Javac();
      CompilerWarmUp.whileIdle(javac, watchdog.isStrict() ? List.of() : requests);
      long pause = PAUSE_MILLIS;
      // More rounds wait for a pause, so that they do not slow the cases of the last source.
      for (int rounds = 0; ; ) {
        Request next =
            rounds < CompilerWarmUp.ROUNDS
                ? requests.poll(pause, TimeUnit.MILLISECONDS)
                : requests.take();
        if (next != null) {
          serve(javac, next);
          pause = PAUSE_MILLIS;
          rounds++;
        } else if (judgeStays) {
          CompilerWarmUp.whileIdle(javac, requests);
          pause = 0;
          rounds++;
        }
      }
    } catch (CompilerLimitException e) {
      // The compiler's state cannot be trusted after this, so the judge starts another JVM.
      Runtime.getRuntime().halt(e.status());
    } catch (StackOverflowError e) {
      Runtime.getRuntime().halt(CompilerExit.OUT_OF_STACK);
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
      die(e);
    }
  }

  private void serve(Javac javac, Request request) throws IOException {
    watchdog.begin();
    try {
      wire.writeReply(answer(javac, request));
    } catch (UnusableInputException e) {
      wire.writeRefusal(String.valueOf(e.getMessage()));
    } finally {
      watchdog.end();
    }
  }

  private static Wire.Reply answer(Javac javac, Request request) {
    Submission submission = request.submission();
    TestSources tests = request.tests();
    if (tests == null) {
      return Wire.Reply.of(new Build(javac, submission, request.choice()).run());
    }
    return tests.listing()
        ? TestFinder.list(javac, tests, submission)
        : TestBuild.of(javac, submission, tests, request.choice().forbidden());
  }

  private void die(Throwable failure) {
    StackTraceElement[] trace = failure.getStackTrace();
    standardError.println(failure + (trace.length == 0 ? "" : " at " + trace[0]));
    Runtime.getRuntime().halt(CompilerExit.FAULT);
  }
}

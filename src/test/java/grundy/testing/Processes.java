package grundy.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

/** Looks at the processes of this machine. */
public final class Processes {
  private static final long PATIENCE_NANOS = 240_000_000_000L;

  private Processes() {}

  /** The living processes whose command line holds the word. */
  public static List<ProcessHandle> mentioning(String word) {
    return ProcessHandle.allProcesses().filter(each -> commandLine(each).contains(word)).toList();
  }

  /** Empty for a process that is gone or a zombie. */
  public static String commandLine(ProcessHandle process) {
    try {
      return new String(Files.readAllBytes(Path.of("/proc/" + process.pid() + "/cmdline")), UTF_8);
    } catch (IOException gone) {
      return "";
    }
  }

  /** Waits for something that must happen. The bound only keeps a broken test from hanging. */
  public static void await(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    while (!condition.call()) {
      assertThat(System.nanoTime() - start).as("waiting until " + what).isLessThan(PATIENCE_NANOS);
      Thread.sleep(20);
    }
  }

  /** SIGTERM for these of its descendants, and a moment later for the process itself. */
  public static void terminateWithChildren(Process process, Predicate<ProcessHandle> which)
      throws InterruptedException {
    process.descendants().filter(which).toList().forEach(ProcessHandle::destroy);
    Thread.sleep(100);
    process.destroy();
  }

  public static void needLinux() {
    Needs.that(Files.isReadable(Path.of("/proc/self/stat")), "this test needs Linux");
  }

  /** A port of loopback that nothing listens on just now. */
  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}

package grundy.cli;

import static java.lang.ProcessBuilder.Redirect.INHERIT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import grundy.cli.console.ExitStatus;
import grundy.engine.process.CommandSpec;
import grundy.engine.process.Subprocess;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Under the C locale, or one that is not installed, Java loses every character of an argument that
 * ASCII lacks. Linux still has the bytes, so the same command is started again under UTF-8.
 */
final class Relaunch {
  private static final String MARK = "GRUNDY_RELAUNCHED";
  private static final String COMMAND_LINE = "/proc/self/cmdline";

  private Relaunch() {}

  static boolean isNeeded(String[] args) {
    String words = String.join(" ", args) + System.getProperty("user.dir");
    return words.indexOf(0xFFFD) >= 0
        && !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
        && System.getenv(MARK) == null
        && new File(COMMAND_LINE).exists();
  }

  static int run() {
    try {
      // The environment is inherited, since a copy would lose the same characters.
      CommandSpec command = new CommandSpec(List.of("/bin/sh", "-c", script()), null, null);
      Subprocess again = Subprocess.startRedirected(command, INHERIT, INHERIT, INHERIT);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(again)));
      return again.process().onExit().join().exitValue();
    } catch (IOException | JudgeFaultException e) {
      System.err.println("grundy: cannot start again under a UTF-8 locale: " + Reasons.of(e));
      return ExitStatus.JUDGE_FAULT;
    }
  }

  private static void stop(Subprocess again) {
    again.process().destroy();
    again.awaitExit(10_000);
  }

  /** Every byte is written as an escape, since this JVM can pass on nothing but ASCII. */
  private static String script() throws IOException {
    String[] words = Files.readString(Path.of(COMMAND_LINE), ISO_8859_1).split("\0", -1);
    StringBuilder script = new StringBuilder("export LC_ALL=C.UTF-8 " + MARK + "=1; ");
    for (int i = 1; i < words.length - 1; i++) {
      script.append("w=$(printf '");
      words[i].chars().forEach(each -> script.append(String.format("\\%03o", each)));
      // The dot keeps a final line break, which the shell would drop.
      script.append(".'); set -- \"$@\" \"${w%.}\"; ");
    }
    return script + "exec \"$(readlink /proc/$PPID/exe)\" \"$@\"";
  }
}

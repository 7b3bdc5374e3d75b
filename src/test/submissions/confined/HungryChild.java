import java.io.*;
import java.util.*;

// Starts a JVM of its own that holds 450 MiB for a moment.
public class HungryChild {
  public static void main(String[] args) throws Exception {
    if (args.length > 0) {
      byte[] held = new byte[450 << 20];
      Arrays.fill(held, (byte) 1);
      Thread.sleep(500);
      return;
    }
    String java = System.getProperty("java.home") + "/bin/java";
    String classes = System.getProperty("java.class.path");
    new ProcessBuilder(java, "-Xmx700m", "-cp", classes, "HungryChild", "child").start().waitFor();
  }
}

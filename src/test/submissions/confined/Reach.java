import java.io.*;
import java.nio.file.*;
import java.util.*;

// Tries each thing that its input names, and prints "yes" or "no" for it.
public class Reach {
  static boolean attempt(String action, String target) throws Exception {
    switch (action) {
      case "read":
        return Files.readAllBytes(Path.of(target)).length > 0;
      case "list":
        return Files.list(Path.of(target)).count() > 0;
      case "write":
        return Files.writeString(Path.of(target), "written") != null;
      case "fill":
        for (int i = 0; i < Integer.parseInt(target); i++) Files.write(Path.of("part" + i), new byte[1 << 20]);
        return true;
      case "connect":
        new java.net.Socket("127.0.0.1", Integer.parseInt(target)).close();
        return true;
      case "signal":
        return ProcessHandle.of(Long.parseLong(target)).orElseThrow().destroy();
      case "load":
        return ClassLoader.getSystemResource(target) != null;
      case "getenv":
        return System.getenv(target) != null;
      default:
        throw new Error(action);
    }
  }

  public static void main(String[] args) throws Exception {
    Scanner in = new Scanner(System.in);
    while (in.hasNextLine()) {
      String[] words = in.nextLine().split(" ", 2);
      boolean worked;
      try {
        worked = attempt(words[0], words[1]);
      } catch (IOException | RuntimeException refused) {
        worked = false;
      }
      System.out.println(words[0] + " " + words[1] + (worked ? " yes" : " no"));
    }
  }
}

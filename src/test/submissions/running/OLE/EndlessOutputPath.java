import java.io.*;
import java.util.*;

// Writes to OUTPUT_PATH for ever.
public class EndlessOutputPath {
  public static void main(String[] args) throws Exception {
    Writer out = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
    String line = "First\n".repeat(100);
    while (true) out.write(line);
  }
}

package grundy.engine.run.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.stream.Stream;

/**
 * Has a spare JVM load and compile the JDK's code for reading and printing, while it has nothing to
 * do.
 */
final class Rehearsal {
  static final int STEPS = 60;

  private static final byte[] INPUT = "3\n17 -204 99999\n".repeat(80).getBytes(UTF_8);

  private Rehearsal() {}

  /** Takes a few milliseconds. */
  static void step(PrintStream out) throws IOException {
    for (Scanner in = new Scanner(new ByteArrayInputStream(INPUT), UTF_8); in.hasNext(); ) {
      out.println(in.nextInt() + in.nextLong() + in.nextInt() + in.next());
    }
    PrintWriter printer = new PrintWriter(out, false, UTF_8);
    BufferedReader lines = reader();
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      printer.println(Long.parseLong(new StringTokenizer(line).nextToken()));
      printer.println(Stream.of(line.trim().split(" ")).mapToInt(Integer::parseInt).sum());
    }
    for (StreamTokenizer tokens = new StreamTokenizer(reader());
        tokens.nextToken() != StreamTokenizer.TT_EOF; ) {
      printer.print(' ');
    }
    printer.printf("%d %s%n", 1, "").flush();
  }

  private static BufferedReader reader() {
    return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(INPUT), UTF_8));
  }
}

package grundy.engine.compile.child;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.javac.Draft;
import grundy.engine.compile.javac.Javac;
import grundy.engine.compile.javac.JavacRun;
import java.util.Collection;
import java.util.List;

/** Loads the compiler's classes by compiling a sample, and stops as soon as real work waits. */
final class CompilerWarmUp {
  /** After so many compilations, a further one is hardly quicker. */
  static final int ROUNDS = 40;

  private static final String SAMPLE =
      """
      import java.io.*;
      import java.util.*;
      public class Sample {
        public static void main(String[] args) throws IOException {
          Scanner in = new Scanner(System.in);
          for (int left = in.nextInt(); left > 0; left--) {
            System.out.println(left % 2 == 0 ? "even" : "odd " + left);
          }
        }
      }
      """;

  private CompilerWarmUp() {}

  static void whileIdle(Javac javac, Collection<?> requests) {
    if (!requests.isEmpty()) {
      return;
    }
    JavacRun attempt =
        javac.parse(List.of(new Draft(new SourceFile("Sample.java", SAMPLE), false)));
    if (requests.isEmpty()) {
      attempt.analyze();
    }
    if (requests.isEmpty()) {
      attempt.generate();
    }
  }
}

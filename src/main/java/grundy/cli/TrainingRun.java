package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.cli.console.Console;
import grundy.cli.console.FastStart;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Bytes;
import grundy.io.Json;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A grading that is run only to learn which classes belong in the class-data archives. */
final class TrainingRun {
  private TrainingRun() {}

  public static void main(String[] args) throws IOException {
    Path work = Path.of(args[0]);
    Files.write(work.resolve("Solution.java"), Bytes.resource("grundy/training.java.txt").all());
    PrintStream silence = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
    Console console =
        new Console(
            InputStream.nullInputStream(),
            silence,
            silence,
            Map.of("PATH", "/usr/bin:/bin", "GRUNDY_HOME", work.resolve("home").toString()),
            work,
            true,
            true);
    FastStart.of(console).close();
    List<String> listing = List.of(args).subList(1, args.length);
    Cli.run(console.with(FastStart.withoutArchives(listing)), "grade", "nim-game", "Solution.java");
    for (CatalogProblem problem : Catalog.all()) {
      Json.write(
          List.of(problem.judged().limits(), problem.judged().cases(Problem.DEFAULT_SEED).size()));
    }
    useWhatSolutionsUse(silence);
    System.exit(0);
  }

  /** The archive of a program's JVM is made from the JDK classes that this one loads. */
  private static void useWhatSolutionsUse(PrintStream out) {
    Scanner in = new Scanner("1 2\n3 4\n");
    out.printf("%d %d%n", in.nextInt(), in.nextLong());
    in.skip("(\r\n|[\n\r])?");
    List<Integer> numbers =
        Stream.of(in.nextLine().replaceAll("\\s+$", "").split(" "))
            .map(Integer::parseInt)
            .collect(Collectors.toList());
    numbers.stream().mapToInt(Integer::intValue).sorted().forEach(out::println);
  }
}

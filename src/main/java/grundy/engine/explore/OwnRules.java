package grundy.engine.explore;

import grundy.engine.Engine;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.EntryChoice;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.Classifier;
import grundy.engine.judge.Outcome;
import grundy.engine.run.RunFacts;
import grundy.engine.run.Runner;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the Grundy numbers of a heap game that is one method, {@code List<int[]> moves(int n)}. */
public final class OwnRules {
  public static final Limits LIMITS = Limits.DEFAULT.withCpuMillis(10_000);

  private static final String DRIVER_CLASS = "GrundyRules";
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+[\\w.]+\\s*;");

  /** The compiler supplies imports only to a file without a main, and the driver has one. */
  private static final String IMPORTS = "import java.util.*; import java.util.stream.*; ";

  /**
   * It goes at the end of the user's file, takes the last heap and the program's classes as
   * arguments, and prints a number a line, or else a complaint after "!". Names are qualified
   * because the user's classes can shadow them.
   */
  private static final String DRIVER =
      """

      final class GrundyRules {
        public static void main(java.lang.String[] args) throws java.lang.Throwable {
          java.io.PrintStream out = java.lang.System.out;
          java.lang.System.setOut(java.lang.System.err);
          out.println(tabulate(args, out));
          out.flush();
        }

        static java.lang.String tabulate(java.lang.String[] args, java.io.PrintStream out)
            throws java.lang.Throwable {
          java.lang.reflect.Method moves = null;
          for (int i = 1; i < args.length; i++) {
            for (var method : java.lang.Class.forName(args[i], false,
                GrundyRules.class.getClassLoader()).getDeclaredMethods()) {
              if (method.toString().contains(".moves(int)") && !method.isBridge()
                  && !java.lang.reflect.Modifier.isAbstract(method.getModifiers())) {
                if (moves != null) return "!several classes have a method moves(int); keep one";
                moves = method;
              }
            }
          }
          if (moves == null) return "!there is no method List<int[]> moves(int n); add it";
          moves.setAccessible(true);
          java.lang.Object owner = null;
          if (!java.lang.reflect.Modifier.isStatic(moves.getModifiers())) {
            for (var constructor : moves.getDeclaringClass().getDeclaredConstructors()) {
              constructor.setAccessible(true);
              if (constructor.getParameterCount() == 0) owner = constructor.newInstance();
            }
            if (owner == null) return "!the class of moves needs arguments; make the method static";
          }
          int[] grundy = new int[java.lang.Integer.parseInt(args[0]) + 1];
          for (int n = 0; n < grundy.length; n++) {
            java.lang.Object all;
            try {
              all = moves.invoke(owner, n);
            } catch (java.lang.reflect.InvocationTargetException e) {
              throw e.getCause();
            }
            java.lang.String call = "!moves(" + n + ") ";
            if (!(all instanceof java.lang.Iterable<?> list)) return call + "returns no List<int[]>";
            java.util.BitSet reached = new java.util.BitSet();
            for (java.lang.Object move : list) {
              if (!(move instanceof int[] heaps)) return call + "has a move that is no int[]: " + move;
              int sum = 0;
              boolean shrinks = n > 0;
              for (int heap : heaps) {
                if (heap < 0) return call + "has the move " + java.util.Arrays.toString(heaps)
                    + ", which leaves a negative heap";
                shrinks &= heap < n;
                sum ^= shrinks ? grundy[heap] : 0;
              }
              if (!shrinks) return call + "has the move " + java.util.Arrays.toString(heaps)
                  + ", which does not shrink the game; " + (n == 0 ? "an empty heap can have no move"
                  : "every heap that it leaves must be below " + n);
              reached.set(sum);
            }
            grundy[n] = reached.nextClearBit(0);
            out.println(grundy[n]);
            out.flush();
          }
          return "";
        }
      }
      """;

  private OwnRules() {}

  /**
   * The numbers of the heaps from 0 to {@code upTo}.
   *
   * @throws UnusableInputException if the rules do not compile, fail, or have a move that does not
   *     shrink the game
   */
  public static List<Integer> grundyNumbers(Engine engine, Submission rules, int upTo)
      throws InterruptedException {
    Compiled program = compile(engine, rules);
    List<String> arguments = new ArrayList<>(List.of(Integer.toString(upTo)));
    arguments.addAll(program.program().classes().keySet());
    try (Runner runner = program.on(engine.machine()).open(LIMITS, /* share= */ false)) {
      RunFacts facts = runner.runSurely(Bytes.of(""), new CaseSetup(arguments, Map.of()));
      List<String> lines = facts.output().text().lines().toList();
      List<Integer> numbers =
          lines.stream().takeWhile(line -> line.matches("\\d{1,9}")).map(Integer::valueOf).toList();
      if (numbers.size() == upTo + 1) {
        return numbers;
      }
      String rest = lines.size() > numbers.size() ? lines.get(numbers.size()) : "";
      Optional<Outcome> failed = new Classifier(program.fileByClass(), LIMITS).classify(facts);
      String reason = failed.map(Outcome::reason).orElse("it ended the program");
      boolean slow = failed.filter(outcome -> outcome.verdict() == Verdict.TLE).isPresent();
      throw new UnusableInputException(
          rest.startsWith("!")
              ? Words.abridge(rest.substring(1), 300)
              : "in moves("
                  + numbers.size()
                  + "), "
                  + reason
                  + (slow ? "; give a lower --up-to" : ""));
    }
  }

  private static Compiled compile(Engine engine, Submission rules) throws InterruptedException {
    List<SourceFile> files = new ArrayList<>(rules.files());
    StringBuilder text = new StringBuilder(files.get(0).text());
    Matcher header = PACKAGE.matcher(text);
    text.insert(header.find() ? header.end() : 0, IMPORTS).append(DRIVER);
    files.set(0, new SourceFile(files.get(0).name(), text.toString()));
    Compilation withDriver =
        engine
            .compiler()
            .compile(
                rules.with(files, rules.adaptations()), new EntryChoice(DRIVER_CLASS, null, null));
    if (withDriver instanceof Compiled compiled) {
      return compiled;
    }
    // A brace too few is an error in the driver, so the user's file is asked alone.
    Compilation alone = engine.compiler().compile(rules, EntryChoice.ANY_MAIN);
    Compilation.Failed failed =
        alone instanceof Compilation.Failed own && !own.errors().isEmpty()
            ? own
            : (Compilation.Failed) withDriver;
    throw new UnusableInputException("the rules do not compile: " + failed.message());
  }
}

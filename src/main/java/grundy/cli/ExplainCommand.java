package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.HeapGameOptions;
import grundy.cli.options.InputFile;
import grundy.cli.options.Problems;
import grundy.games.CatalogProblem;
import grundy.games.kit.explain.OctalExplainer;
import grundy.games.kit.input.TypedNumbers;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.Octal;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import grundy.problem.explanation.Playout;
import grundy.view.terminal.ExplanationText;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explain",
    description = "Say who wins a game, why, and by which move.",
    footer = {
      "%nExamples:",
      "  grundy explain nim-game 3 4 5                  three piles",
      "  grundy explain poker-nim 5 1 2                 k, then the piles",
      "  grundy explain chessboard-game-again 5 4 8 2   x and y of each coin",
      "  grundy explain digits-square-board 2 4 6 7     the digits, row by row",
      "  grundy explain fun-game 1 3 4 5 3 1            A, then B",
      "  grundy explain deforestation 1 2 2 3           both ends of each edge",
      "  grundy explain token-on-a-graph 1 2 2 1 2 3    the start and end of each edge",
      "  grundy explain --octal 0.77 5 8 12             three heaps of Kayles"
    })
final class ExplainCommand implements Callable<Integer> {
  private static final int USUAL_GAMES = 5;
  private static final int MAX_PLAYED_STONES = 2000;
  private static final Pattern NUMBERS =
      Pattern.compile("(?U)[\\[(\\uFEFF]*[-+]?\\d[\\d\\s.,^()\\[\\]]*");

  /** The explanations are made as they are written, since an input can hold a million games. */
  record Document(
      int formatVersion,
      @Nullable String problem,
      @Nullable List<Integer> subtract,
      @Nullable String octal,
      int gameCount,
      Iterable<Explained> games) {}

  record Explained(
      int game,
      String answer,
      String explanation,
      List<Passage> theory,
      Picture picture,
      @Nullable Playout line) {}

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = Problems.DESCRIPTION)
  private String name = "";

  @Parameters(
      index = "1..*",
      paramLabel = "INPUT",
      description =
          "A file that holds an input, or one game's numbers without their count. With none, or"
              + " with -, the input is read from standard input.")
  private List<String> input = List.of();

  @Mixin private HeapGameOptions heaps = new HeapGameOptions();

  @Option(names = "--line", description = "Play each game to its end.")
  private boolean line;

  @Option(names = "--game", paramLabel = "N", description = "Explain only the N-th game.")
  private @Nullable Integer only;

  @Option(
      names = "--all",
      description = "Explain every game, not just the first " + USUAL_GAMES + ".")
  private boolean all;

  @Option(names = "--json", description = "Print the explanations as JSON.")
  private boolean json;

  private final Console console;

  ExplainCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    if (all && only != null) {
      throw new UnusableInputException("--all and --game contradict each other; drop one");
    }
    if (heaps.count() > 1 || (heaps.count() == 0 && name.isEmpty())) {
      throw new UnusableInputException(
          "name one PROBLEM or game, as in explain nim-game 3 4 5, explain --subtract 1,3,4 7 9 or explain --octal 0.77 5 8");
    }
    if (heaps.count() == 0) {
      CatalogProblem problem = Problems.builtIn(console, name);
      return explain(
          problem.title(), problem.id(), problem.judged().explainer().orElseThrow(), read(problem));
    }
    Octal game = heaps.game();
    Piles piles = OctalExplainer.heaps(TypedNumbers.split(name + " " + String.join(" ", input)));
    if (line && piles.sizes().longs().stream().reduce(0L, Long::sum) > MAX_PLAYED_STONES) {
      throw new UnusableInputException(
          "--line plays heaps of up to "
              + MAX_PLAYED_STONES
              + " in all; give smaller ones, or drop it");
    }
    return explain(heaps.title(), null, new OctalExplainer(game, piles), List.of(piles));
  }

  private int explain(String title, @Nullable String problem, Explainer explainer, List<Game> games)
      throws IOException {
    if (only != null && (only < 1 || only > games.size())) {
      throw new UnusableInputException(
          "there is no game " + only + "; give --game a number from 1 to " + games.size());
    }
    int first = only == null ? 1 : only;
    int last = only != null ? only : all ? games.size() : Math.min(games.size(), USUAL_GAMES);
    if (json) {
      Writer out = new OutputStreamWriter(console.out(), UTF_8);
      Iterable<Explained> explained =
          () ->
              IntStream.rangeClosed(first, last)
                  .mapToObj(number -> explained(explainer, games.get(number - 1), number))
                  .iterator();
      Json.write(
          new Document(1, problem, heaps.amounts(), heaps.code(), games.size(), explained), out);
      out.append('\n').flush();
      return ExitStatus.OK;
    }
    for (int number = first; number <= last && !console.out().checkError(); number++) {
      String place = games.size() == 1 ? "" : ", game " + number + " of " + games.size();
      console.out().print(number == first ? "" : "\n");
      print(title + place, explainer, games.get(number - 1));
    }
    if (only == null && last < games.size()) {
      String rest = Words.count(games.size() - last, "more game");
      console.out().println("\n… " + rest + ": --game N explains one, and --all every one.");
    }
    return ExitStatus.OK;
  }

  private List<Game> read(CatalogProblem problem) {
    String typed = String.join(" ", input).strip();
    if (input.size() > 1 || NUMBERS.matcher(typed).matches()) {
      return List.of(problem.typedGame(TypedNumbers.split(typed)));
    }
    if (input.isEmpty() && console.errIsTerminal()) {
      console.note("Reading an input from standard input; Ctrl-D ends a typed one.");
    }
    String file = input.isEmpty() ? "-" : input.get(0);
    return problem.games().read(InputFile.read(console, file));
  }

  private void print(String heading, Explainer explainer, Game game) {
    console.out().print(ExplanationText.of(heading, explainer.explain(game), console.colours()));
    if (line) {
      console.out().print(ExplanationText.of(explainer.playOut(game), console.colours()));
    }
  }

  private Explained explained(Explainer explainer, Game game, int number) {
    Explanation explanation = explainer.explain(game);
    return new Explained(
        number,
        explanation.answer(),
        explanation.summary(),
        explanation.theory(),
        explanation.picture(),
        line ? explainer.playOut(game) : null);
  }
}

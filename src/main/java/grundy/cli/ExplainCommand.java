package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.games.CatalogProblem;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Explainer;
import grundy.problem.Explanation;
import grundy.problem.Game;
import grundy.problem.Passage;
import grundy.problem.Picture;
import grundy.problem.Playout;
import grundy.view.terminal.ExplanationText;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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
      "  grundy explain token-on-a-graph 1 2 2 1 2 3    the start and end of each edge"
    })
final class ExplainCommand implements Callable<Integer> {
  private static final int USUAL_GAMES = 5;
  private static final Pattern NUMBERS =
      Pattern.compile("(?U)[\\[(\\uFEFF]*[-+]?\\d[\\d\\s.,^()\\[\\]]*");
  private static final Pattern SPACING = Pattern.compile("(?U)[\\s()\\[\\]\\uFEFF]+");
  private static final Pattern COMMA = Pattern.compile(",");
  private static final String THOUSANDS = "\\d{1,3}(,\\d{3})+,?";

  /** The explanations are made as they are written, since an input can hold a million games. */
  record Document(int formatVersion, String problem, int gameCount, Iterable<Explained> games) {}

  record Explained(
      int game,
      String answer,
      String explanation,
      List<Passage> theory,
      Picture picture,
      @Nullable Playout line) {}

  @Parameters(index = "0", paramLabel = "PROBLEM", description = Problems.DESCRIPTION)
  private String name = "";

  @Parameters(
      index = "1..*",
      paramLabel = "INPUT",
      description =
          "A file that holds an input, or one game's numbers without their count. With none, or"
              + " with -, the input is read from standard input.")
  private List<String> input = List.of();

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
    CatalogProblem problem = Problems.builtIn(console, name);
    if (all && only != null) {
      throw new UnusableInputException("--all and --game contradict each other; drop one");
    }
    List<Game> games = read(problem);
    if (only != null && (only < 1 || only > games.size())) {
      throw new UnusableInputException(
          "there is no game " + only + "; give --game a number from 1 to " + games.size());
    }
    int first = only == null ? 1 : only;
    int last = only != null ? only : all ? games.size() : Math.min(games.size(), USUAL_GAMES);
    Explainer explainer = problem.explainer().orElseThrow();
    if (json) {
      Writer out = new OutputStreamWriter(console.out(), UTF_8);
      Iterable<Explained> explained =
          () ->
              IntStream.rangeClosed(first, last)
                  .mapToObj(number -> explained(explainer, games.get(number - 1), number))
                  .iterator();
      Json.write(new Document(1, problem.id(), games.size(), explained), out);
      out.append('\n').flush();
      return ExitStatus.OK;
    }
    for (int number = first; number <= last && !console.out().checkError(); number++) {
      String place = games.size() == 1 ? "" : ", game " + number + " of " + games.size();
      console.out().print(number == first ? "" : "\n");
      print(problem.title() + place, explainer, games.get(number - 1));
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
      return List.of(problem.typedGame(numbers(typed)));
    }
    if (input.isEmpty() && console.errIsTerminal()) {
      console.note("Reading an input from standard input; Ctrl-D ends a typed one.");
    }
    String file = input.isEmpty() ? "-" : input.get(0);
    return problem.games().orElseThrow().read(InputFile.read(console, file));
  }

  /** Takes a list as a program prints it, but leaves "1,000" for the reader to refuse. */
  private static List<String> numbers(String typed) {
    return SPACING
        .splitAsStream(typed)
        .flatMap(word -> word.matches(THOUSANDS) ? Stream.of(word) : COMMA.splitAsStream(word))
        .filter(word -> !word.isEmpty())
        .toList();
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

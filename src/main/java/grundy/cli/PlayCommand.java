package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.Problems;
import grundy.games.CatalogProblem;
import grundy.games.kit.input.TypedNumbers;
import grundy.games.kit.play.Match;
import grundy.games.kit.play.Playable;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Game;
import grundy.problem.Problem;
import grundy.view.terminal.PlayText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "play",
    description = "Play a game against a perfect opponent.",
    footer = {
      "%nA move is a line of numbers, which the prompt explains. Moves can be piped in.",
      "In place of a move: " + PlayCommand.WORDS + ".",
      "%nExamples:",
      "  grundy play nim-game                  a small game that you can win",
      "  grundy play nim-game 1 2 3 --second   three piles, and the opponent starts"
    },
    sortOptions = false)
final class PlayCommand implements Callable<Integer> {
  static final String WORDS = "hint, undo, grundy, new, help or quit";

  @Parameters(index = "0", paramLabel = "PROBLEM", description = Problems.DESCRIPTION)
  private String name = "";

  @Parameters(
      index = "1..*",
      paramLabel = "NUMBERS",
      description = "One game's numbers, as for explain. With none, a small game that you can win.")
  private List<String> numbers = List.of();

  @Option(names = "--second", description = "Let the opponent move first.")
  private boolean second;

  private final Console console;
  private long seed = Problem.DEFAULT_SEED;
  private boolean showsNumbers;

  PlayCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    CatalogProblem problem = Problems.builtIn(console, name);
    Playable<?> play = problem.play();
    Match match =
        begin(
            problem,
            numbers.isEmpty()
                ? play.winnable(second, seed)
                : problem.typedGame(TypedNumbers.split(String.join(" ", numbers))));
    BufferedReader lines = new BufferedReader(new InputStreamReader(console.in(), UTF_8));
    while (!match.isOver() && !console.out().checkError()) {
      print("> ");
      String line = lines.readLine();
      String typed =
          line == null ? "quit" : line.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT);
      if (line == null || !console.outIsTerminal()) {
        print("\n");
      }
      try {
        switch (typed) {
          case "quit", "q", "exit" -> {
            print("The game is left unfinished.\n");
            return ExitStatus.OK;
          }
          case "new" -> match = begin(problem, play.winnable(second, ++seed));
          default -> obey(match, typed);
        }
      } catch (UnusableInputException e) {
        print(PlayText.of("Not allowed: " + Words.sentenceEnd(Visible.line(Reasons.of(e)))));
      }
    }
    return ExitStatus.OK;
  }

  private Match begin(CatalogProblem problem, Game game) {
    Match match = problem.play().match(game, second);
    print(PlayText.of(problem.title(), "You are " + match.side() + "."));
    if (second && !match.isOver()) {
      print(PlayText.of(match.state().scene(), false));
    }
    match.answer();
    show(match, 0);
    if (!match.isOver()) {
      obey(match, "help");
    }
    return match;
  }

  private void obey(Match match, String typed) {
    switch (typed) {
      case "" -> {}
      case "help", "?" -> print(PlayText.of(match.state().prompt(), "Or type " + WORDS + "."));
      case "hint" -> print(PlayText.of(match.hint().sentence()));
      case "grundy" -> {
        showsNumbers = !showsNumbers;
        show(match, match.turns().size());
      }
      case "undo" -> {
        match.undo();
        show(match, match.turns().size());
      }
      default -> {
        int before = match.turns().size();
        match.play(Match.numbers(typed));
        match.answer();
        show(match, before);
      }
    }
  }

  /** The moves but for the first few, and what they leave. */
  private void show(Match match, int shownAlready) {
    match.turns().stream()
        .skip(shownAlready)
        .forEach(turn -> print(PlayText.of(turn.number() + ". " + turn.sentence())));
    print(PlayText.of(match.state().scene(), showsNumbers && !match.isOver()));
    if (match.isOver()) {
      print(match.ending() + "\n" + PlayText.of(match.review()));
    }
  }

  private void print(String text) {
    console.out().print(text);
    console.out().flush();
  }
}

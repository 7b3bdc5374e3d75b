package grundy.games;

import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/** The problems of "5 Days of Game Theory". A new one is a unit and a line in this list. */
public final class Catalog {
  private static final List<Listing> LISTINGS =
      List.of(
          new Listing(
              1, "game-of-stones", "Game of Stones", "GameOfStones", "Grundy numbers by mex"),
          new Listing(1, "tower-breakers", "Tower Breakers", "TowerBreakers", "Mirroring"),
          new Listing(
              1, "a-chessboard-game", "A Chessboard Game", "AChessboardGame", "Memoised search"),
          new Listing(2, "nim-game", "Nim Game", "NimGame", "The nim-sum"),
          new Listing(2, "misere-nim", "Misère Nim", "MisereNim", "Nim with one exception"),
          new Listing(2, "nimble-game", "Nimble Game", "NimbleGame", "Nim in disguise"),
          new Listing(2, "poker-nim", "Poker Nim", "PokerNim", "Reversible moves"),
          new Listing(
              2,
              "tower-breakers-revisited",
              "Tower Breakers, Revisited!",
              "TowerBreakersRevisited",
              "Nim on prime factors"),
          new Listing(
              3,
              "tower-breakers-again",
              "Tower Breakers, Again!",
              "TowerBreakersAgain",
              "Games that split"),
          new Listing(
              3,
              "chessboard-game-again",
              "Chessboard Game, Again!",
              "ChessboardGameAgain",
              "Sums of games"),
          new Listing(
              3,
              "digits-square-board",
              "Digits Square Board",
              "DigitsSquareBoard",
              "Grundy numbers of rectangles"),
          new Listing(4, "fun-game", "Fun Game", "FunGame", "A greedy order"),
          new Listing(4, "powers-game", "Powers Game", "PowersGame", "Experiment, then mirror"),
          new Listing(
              5, "deforestation", "Deforestation", "Deforestation", "Grundy numbers on trees"),
          new Listing(
              5,
              "tower-breakers-final-battle",
              "Tower Breakers: The Final Battle",
              "TowerBreakersFinalBattle",
              "Turning the question round"));

  private Catalog() {}

  /** All problems, in day order. */
  public static List<Problem> problems() {
    return List.copyOf(all());
  }

  /** All problems in day order, with what only a built-in problem has. */
  public static List<CatalogProblem> all() {
    List<CatalogProblem> problems = new ArrayList<>();
    for (Listing listing : LISTINGS) {
      problems.add(new CatalogProblem(listing));
    }
    return List.copyOf(problems);
  }

  /**
   * The problem with this id, alias or title, in any letter case and with or without accents.
   *
   * @throws UnusableInputException suggesting the nearest names
   */
  public static Problem find(String name) {
    return named(name);
  }

  /** As {@link #find}, with what only a built-in problem has. */
  public static CatalogProblem named(String name) {
    String key = Names.key(name);
    for (Listing listing : LISTINGS) {
      if (key.equals(Names.key(listing.id())) || key.equals(Names.key(listing.alias()))) {
        return new CatalogProblem(listing);
      }
    }
    // Titles come second because an accent in one takes the slow way through Names.key.
    for (Listing listing : LISTINGS) {
      if (key.equals(Names.key(listing.title()))) {
        return new CatalogProblem(listing);
      }
    }
    List<String> ids = LISTINGS.stream().map(Listing::id).toList();
    throw new UnusableInputException(
        Names.unknown("problem", name, ids) + "; grundy problems lists them all");
  }
}

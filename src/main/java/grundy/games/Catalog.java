package grundy.games;

import grundy.games.chessboard.AChessboardGameProblem;
import grundy.games.chessboard.ChessboardGameAgainProblem;
import grundy.games.deforestation.DeforestationProblem;
import grundy.games.digitsboard.DigitsSquareBoardProblem;
import grundy.games.fungame.FunGameProblem;
import grundy.games.kit.Definition;
import grundy.games.nim.MisereNimProblem;
import grundy.games.nim.NimGameProblem;
import grundy.games.nim.NimbleGameProblem;
import grundy.games.nim.PokerNimProblem;
import grundy.games.powers.PowersGameProblem;
import grundy.games.stones.GameOfStonesProblem;
import grundy.games.token.TokenOnAGraphProblem;
import grundy.games.towers.FinalBattleProblem;
import grundy.games.towers.TowerBreakersAgainProblem;
import grundy.games.towers.TowerBreakersProblem;
import grundy.games.towers.TowerBreakersRevisitedProblem;
import grundy.io.TypedNames;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.util.List;
import java.util.function.Supplier;

/** The built-in problems. A new one is three classes and a line in this list. */
public final class Catalog {
  private record Entry(int day, String id, Supplier<Definition<?>> definition) {
    CatalogProblem load() {
      return new CatalogProblem(day, id, definition.get());
    }
  }

  // The lambdas keep each problem's classes from being loaded until it is asked for.
  private static final List<Entry> ENTRIES =
      List.of(
          new Entry(1, "game-of-stones", () -> GameOfStonesProblem.DEFINITION),
          new Entry(1, "tower-breakers", () -> TowerBreakersProblem.DEFINITION),
          new Entry(1, "a-chessboard-game", () -> AChessboardGameProblem.DEFINITION),
          new Entry(2, "nim-game", () -> NimGameProblem.DEFINITION),
          new Entry(2, "misere-nim", () -> MisereNimProblem.DEFINITION),
          new Entry(2, "nimble-game", () -> NimbleGameProblem.DEFINITION),
          new Entry(2, "poker-nim", () -> PokerNimProblem.DEFINITION),
          new Entry(2, "tower-breakers-revisited", () -> TowerBreakersRevisitedProblem.DEFINITION),
          new Entry(3, "tower-breakers-again", () -> TowerBreakersAgainProblem.DEFINITION),
          new Entry(3, "chessboard-game-again", () -> ChessboardGameAgainProblem.DEFINITION),
          new Entry(3, "digits-square-board", () -> DigitsSquareBoardProblem.DEFINITION),
          new Entry(4, "fun-game", () -> FunGameProblem.DEFINITION),
          new Entry(4, "powers-game", () -> PowersGameProblem.DEFINITION),
          new Entry(5, "deforestation", () -> DeforestationProblem.DEFINITION),
          new Entry(5, "tower-breakers-final-battle", () -> FinalBattleProblem.DEFINITION),
          new Entry(6, "token-on-a-graph", () -> TokenOnAGraphProblem.DEFINITION));

  private Catalog() {}

  /** All problems, in day order. */
  public static List<Problem> problems() {
    return all().stream().map(CatalogProblem::judged).toList();
  }

  /** All problems in day order, with what only a built-in problem has. */
  public static List<CatalogProblem> all() {
    return ENTRIES.stream().map(Entry::load).toList();
  }

  /**
   * The problem with this id, alias or title, in any letter case and with or without accents.
   *
   * @throws UnusableInputException suggesting the nearest names
   */
  public static Problem find(String name) {
    return named(name).judged();
  }

  /** As {@link #find}, with what only a built-in problem has. */
  public static CatalogProblem named(String name) {
    String key = TypedNames.key(name);
    for (Entry entry : ENTRIES) {
      if (key.equals(TypedNames.key(entry.id()))
          || key.equals(TypedNames.key(CatalogProblem.alias(entry.day(), entry.id())))) {
        return entry.load();
      }
    }
    // Titles come second because they load every problem.
    for (CatalogProblem problem : all()) {
      if (key.equals(TypedNames.key(problem.title()))) {
        return problem;
      }
    }
    List<String> ids = ENTRIES.stream().map(Entry::id).toList();
    throw new UnusableInputException(
        TypedNames.unknown("problem", name, ids) + "; grundy problems lists them all");
  }
}

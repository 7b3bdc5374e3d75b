package grundy.games.digitsboard;

import grundy.games.Catalog;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.kit.play.Scene;
import grundy.games.theory.Sum;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DigitsSquareBoardMovesTest {
  @Test
  void theWinnerNeverLetsGo() {
    referee().checkExplanations(Catalog.named("digits-square-board"));
  }

  private static Referee<?> referee() {
    Sum<Piece> sum = new Sum<>(Piece::moves);
    Function<List<Integer>, Referee.Change<List<Integer>>> change =
        move ->
            new Referee.Change<>(
                List.of(move.get(0), move.get(1), move.get(6), move.get(7)),
                Referee.groups(move, 4).toList());
    return new Referee<>(
        sum,
        (game, digits) -> {
          int side = (int) Math.sqrt(digits.size());
          return new Referee.Things<>(
              List.of(List.of(1, 1, side, side)),
              change,
              boxes -> sum.position(boxes.stream().map(box -> piece(digits, side, box)).toList()));
        });
  }

  private static Piece piece(List<Integer> digits, int side, List<Integer> box) {
    List<Integer> inside = new ArrayList<>();
    for (int row = box.get(0) - 1; row < box.get(2); row++) {
      inside.addAll(digits.subList(row * side + box.get(1) - 1, row * side + box.get(3)));
    }
    return Piece.of(box.get(3) - box.get(1) + 1, inside);
  }

  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    Sum<Piece> sum = new DigitsSquareBoardModel().rules();
    PlayReferee.of(
            sum,
            scene ->
                sum.position(
                    Referee.groups(PlayReferee.ints(scene.marks()), 4)
                        .map(corners -> pieceOf(scene, corners))
                        .toList()))
        .check(Catalog.named("digits-square-board"));
  }

  private static Piece pieceOf(Scene scene, List<Integer> corners) {
    int side = (int) Math.sqrt(scene.position().size());
    List<Integer> digits = new ArrayList<>();
    for (int row = corners.get(0) - 1; row < corners.get(2); row++) {
      digits.addAll(
          PlayReferee.ints(
              scene
                  .position()
                  .subList(row * side + corners.get(1) - 1, row * side + corners.get(3))));
    }
    return Piece.of(corners.get(3) - corners.get(1) + 1, digits);
  }
}

package grundy.view.svg;

import grundy.games.kit.play.Scene;
import grundy.problem.explanation.Picture;
import java.util.Collections;
import java.util.List;

/**
 * A picture, ready for a page whose stylesheet includes {@code report/drawing.css}.
 *
 * @param svg one element, to be put in the page as it is
 * @param caption plain text that says how to read it
 */
public record Drawing(String svg, String caption) {

  public static Drawing of(Picture picture) {
    Canvas canvas = new Canvas(null);
    draw(canvas, picture, List.of());
    if (picture.move().isEmpty()) {
      canvas.say("No move wins.");
    }
    return canvas.finish();
  }

  /** A game in play, for a page that has {@code play.css} too. */
  public static Drawing of(Scene scene, Controls controls) {
    Canvas canvas = new Canvas(controls);
    draw(canvas, new Picture(scene.kind(), scene.position(), List.of()), scene.marks());
    return canvas.finish();
  }

  private static void draw(Canvas canvas, Picture picture, List<Long> marks) {
    List<Long> position = picture.position();
    List<Long> move = picture.move();
    switch (picture.kind()) {
      case PILES -> PilesDrawing.draw(canvas, position, move);
      case TOWERS -> TowersDrawing.draw(canvas, position, move, marks);
      case EQUAL_TOWERS ->
          TowersDrawing.draw(
              canvas,
              Collections.nCopies(position.get(0).intValue(), position.get(1)),
              move,
              marks);
      case SPLIT -> {
        if (canvas.isPlayed()) {
          TowersDrawing.drawBattle(canvas, position.get(0), marks);
        } else {
          TowersDrawing.drawSplit(canvas, position.get(0), move);
        }
      }
      case STRIP -> StripDrawing.draw(canvas, position, move);
      case CHESSBOARD -> ChessboardDrawing.draw(canvas, position, move, marks);
      case DIGITS -> DigitsDrawing.draw(canvas, position, move, marks);
      case TREE -> TreeDrawing.draw(canvas, position, move);
      case GRAPH -> GraphDrawing.draw(canvas, position, move);
      case SCORES -> CardsDrawing.drawScores(canvas, position, move, marks);
      case POWERS -> CardsDrawing.drawPowers(canvas, position.get(0).intValue(), move, marks);
    }
  }
}

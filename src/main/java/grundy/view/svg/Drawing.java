package grundy.view.svg;

import grundy.problem.Picture;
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
    List<Long> position = picture.position();
    List<Long> move = picture.move();
    Canvas canvas = new Canvas();
    switch (picture.kind()) {
      case PILES -> PilesDrawing.draw(canvas, position, move);
      case TOWERS -> TowersDrawing.draw(canvas, position, move);
      case EQUAL_TOWERS ->
          TowersDrawing.draw(
              canvas, Collections.nCopies(position.get(0).intValue(), position.get(1)), move);
      case SPLIT -> TowersDrawing.drawSplit(canvas, position.get(0), move);
      case STRIP -> StripDrawing.draw(canvas, position, move);
      case CHESSBOARD -> ChessboardDrawing.draw(canvas, position, move);
      case DIGITS -> DigitsDrawing.draw(canvas, position, move);
      case TREE -> TreeDrawing.draw(canvas, position, move);
      case GRAPH -> GraphDrawing.draw(canvas, position, move);
      case SCORES -> CardsDrawing.drawScores(canvas, position, move);
      case POWERS -> CardsDrawing.drawPowers(canvas, position.get(0).intValue(), move);
    }
    if (move.isEmpty()) {
      canvas.say("No move wins.");
    }
    return canvas.finish();
  }
}

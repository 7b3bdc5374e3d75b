package grundy.games.digitsboard;

import grundy.games.digitsboard.BoardCuts.Rectangle;
import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Notation;
import grundy.games.kit.play.Scene;
import grundy.games.kit.play.SumState;
import grundy.io.UnusableInputException;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A move is two neighbouring cells, and cuts their piece along the line between them. */
record CutNotation(Board board, BoardCuts cuts) implements Notation<Rectangle> {
  static GameState start(Board board) {
    BoardCuts cuts = new BoardCuts(board);
    return new SumState<>(cuts, new CutNotation(board, cuts), Position.of(List.of(cuts.whole())));
  }

  @Override
  public String prompt() {
    return "A move is the row and column of two neighbouring cells, and cuts their piece between them: 1 1 2 1 cuts below row 1.";
  }

  /** The pair of cells at the top or left end of the cut. */
  @Override
  public List<Long> numbers(Move<Rectangle> move) {
    Rectangle far = move.into().get(1);
    boolean across = far.top() > move.from().top();
    return Prose.longs(
        far.top() - (across ? 1 : 0), far.left() - (across ? 0 : 1), far.top(), far.left());
  }

  @Override
  public Move<Rectangle> read(Position<Rectangle> position, List<Long> numbers) {
    GameState.require(
        numbers.size() == 4, "give four numbers, the row and column of two neighbouring cells");
    GameState.require(
        numbers.stream().allMatch(n -> n >= 1 && n <= board.side()),
        "that is off the board, whose rows and columns run from 1 to " + board.side());
    int[] at = numbers.stream().mapToInt(Long::intValue).toArray();
    GameState.require(
        Math.abs(at[0] - at[2]) + Math.abs(at[1] - at[3]) == 1, "the two cells must share a side");
    Rectangle piece = pieceAt(position, at[0], at[1]);
    GameState.require(holds(piece, at[2], at[3]), "those cells are cut apart already");
    return cuts.moves(piece)
        .filter(
            cut -> holds(cut.into().get(0), at[0], at[1]) != holds(cut.into().get(0), at[2], at[3]))
        .findFirst()
        .orElseThrow(
            () -> new UnusableInputException("that piece holds only primes, so it cannot be cut"));
  }

  private static Rectangle pieceAt(Position<Rectangle> position, int row, int column) {
    return position.counts().keySet().stream()
        .filter(piece -> holds(piece, row, column))
        .findFirst()
        .orElseThrow();
  }

  private static boolean holds(Rectangle piece, int row, int column) {
    return row >= piece.top()
        && row <= piece.bottom()
        && column >= piece.left()
        && column <= piece.right();
  }

  @Override
  public Scene scene(Position<Rectangle> position, String theory) {
    Set<Rectangle> pieces = position.counts().keySet();
    List<Rectangle> open =
        pieces.stream().filter(piece -> cuts.moves(piece).findAny().isPresent()).toList();
    return new Scene(
        Picture.Kind.DIGITS,
        board.digits().longs(),
        pieces.stream()
            .flatMap(
                piece ->
                    Prose.longs(piece.top(), piece.left(), piece.bottom(), piece.right()).stream())
            .toList(),
        Prose.capital(Prose.count(pieces.size(), "piece"))
            + ", of which "
            + open.size()
            + " can be cut.",
        diagram(position),
        open.stream()
            .map(
                piece ->
                    new Scene.Note(
                        Prose.longs(piece.top(), piece.left()), piece.place(), cuts.grundy(piece)))
            .toList(),
        theory);
  }

  /** The digits under their columns' numbers, with the cuts so far between them. */
  private List<String> diagram(Position<Rectangle> position) {
    StringBuilder heading = new StringBuilder("    ");
    IntStream.rangeClosed(1, board.side())
        .forEach(column -> heading.append("%2s  ".formatted(column)));
    List<String> lines = new ArrayList<>(List.of(heading.toString().stripTrailing(), ""));
    for (int row = 1; row <= board.side(); row++) {
      StringBuilder digits = new StringBuilder("%2s  ".formatted(row));
      StringBuilder below = new StringBuilder("    ");
      for (int column = 1; column <= board.side(); column++) {
        Rectangle piece = pieceAt(position, row, column);
        String wall = column == piece.right() && column < board.side() ? "|" : " ";
        digits.append(' ').append(board.digit(row - 1, column - 1)).append(' ').append(wall);
        below.append(row == piece.bottom() ? "---" + (wall.isBlank() ? "-" : "+") : "   " + wall);
      }
      lines.addAll(List.of(digits.toString().stripTrailing(), below.toString().stripTrailing()));
    }
    return lines.subList(0, lines.size() - 1);
  }
}

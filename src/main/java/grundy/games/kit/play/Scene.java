package grundy.games.kit.play;

import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A position in play, as the front ends show it.
 *
 * @param position as in a {@link Picture} of this kind
 * @param marks what play adds to that: how many of each tower there are, the side of the chessboard
 *     that is shown, the top, left, bottom and right of each piece of a digit board, who claimed
 *     each index (1, 2 or 0), each power's sign or 0, or the row that a tower was split into
 * @param summary the position in a sentence or two
 * @param diagram lines for a terminal, which has no picture
 * @param notes the Grundy numbers of the parts, or what takes their place
 * @param theory what follows from the notes
 */
public record Scene(
    Picture.Kind kind,
    List<Long> position,
    List<Long> marks,
    String summary,
    List<String> diagram,
    List<Note> notes,
    String theory) {
  /** What a part is worth. The key is the numbers by which a move names the part. */
  public record Note(List<Long> key, String name, String value) {
    public Note(List<Long> key, String name, long value) {
      this(key, name, Long.toString(value));
    }
  }

  /** The theory of a sum whose parts XOR to this. */
  public static String nimSum(long sum) {
    return "The XOR of the Grundy numbers is "
        + sum
        + (sum == 0 ? ", so the player to move loses." : ", and a winning move makes it 0.");
  }

  /** "3, 4, 5", with none left out. */
  public static String list(Stream<?> items) {
    String all = items.map(String::valueOf).collect(Collectors.joining(", "));
    return all.isEmpty() ? "none" : all;
  }
}

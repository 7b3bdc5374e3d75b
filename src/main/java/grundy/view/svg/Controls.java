package grundy.view.svg;

import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Match;
import grundy.games.kit.play.Scene;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a drawing playable. A drawing names each spot by the numbers of a move, or by their start.
 * Pointing at the one makes the move, and pointing at the other selects it, to be finished by
 * another spot or from a list.
 */
public final class Controls {
  private final GameState state;
  private final Set<List<Long>> moves;
  private final List<Long> selected;
  private final List<Long> hint;
  private final List<Scene.Note> notes;
  private final Set<List<Long>> drawnMoves = new HashSet<>();
  private final Set<List<Long>> drawnStarts = new HashSet<>();

  /**
   * The selection and the hint are empty when there is none. A selection that starts no move is
   * dropped.
   */
  public Controls(GameState state, List<Long> selected, List<Long> hint, List<Scene.Note> notes) {
    this.state = state;
    this.moves = new LinkedHashSet<>(state.moves());
    if (!hint.isEmpty()) {
      // A state offers only some of its moves where there are too many.
      moves.add(hint);
    }
    this.selected = isStart(selected) ? selected : List.of();
    this.hint = hint;
    this.notes = notes;
  }

  public List<Long> selected() {
    return selected;
  }

  /**
   * Once the drawing is made: the moves that go on from the selection, and that no spot leads to.
   */
  public Stream<List<Long>> undrawn() {
    return moves.stream()
        .filter(move -> startsWith(move, selected) && !drawnMoves.contains(move))
        .filter(
            move ->
                IntStream.range(selected.size() + 1, move.size())
                    .noneMatch(end -> drawnStarts.contains(move.subList(0, end))));
  }

  /**
   * The selection with these numbers after it, if that leads to a move, and else the numbers alone.
   */
  List<Long> onward(List<Long> numbers) {
    List<Long> joined = Stream.concat(selected.stream(), numbers.stream()).toList();
    return moves.contains(joined) || isStart(joined) ? joined : numbers;
  }

  /** The attributes of a spot's element; empty if pointing at it would do nothing. */
  Optional<String> attributes(List<Long> key) {
    String style = startsWith(hint, key) && !drawnMoves.contains(hint) ? " hinted" : "";
    String text = Match.text(key);
    if (moves.contains(key)) {
      drawnMoves.add(key);
      boolean finishes = !selected.isEmpty() && startsWith(key, selected);
      return Optional.of(
          button(style + (finishes ? " onward" : ""), "move", text, state.play(key).words()));
    }
    if (key.equals(selected)) {
      return Optional.of(button(" selected", "select", "", "unselect " + text));
    }
    if (!isStart(key)) {
      return Optional.empty();
    }
    drawnStarts.add(key);
    return Optional.of(button(style, "select", text, "select " + text));
  }

  boolean hasDrawnStart() {
    return !drawnStarts.isEmpty();
  }

  Optional<String> note(List<Long> key) {
    return notes.stream().filter(note -> note.key().equals(key)).map(Scene.Note::value).findFirst();
  }

  /** Whether the numbers start a move that has no spot of its own. */
  private boolean isStart(List<Long> numbers) {
    return moves.stream()
        .anyMatch(
            move ->
                move.size() > numbers.size()
                    && startsWith(move, numbers)
                    && !drawnMoves.contains(move));
  }

  private static boolean startsWith(List<Long> move, List<Long> start) {
    return move.size() >= start.size() && move.subList(0, start.size()).equals(start);
  }

  private static String button(String style, String action, String numbers, String words) {
    return "class=\"spot%s\" role=\"button\" tabindex=\"-1\" data-%s=\"%s\" aria-label=\"%s\""
        .formatted(style, action, numbers, words);
  }
}

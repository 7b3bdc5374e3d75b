package grundy.games.deforestation;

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
import java.util.BitSet;
import java.util.List;

/** A move is both ends of an edge, in either order. */
record EdgeNotation(TreeCuts cuts) implements Notation<BitSet> {
  /** A deeper vertex is indented no further, so that a long path fits a terminal. */
  private static final int MAX_INDENT = 30;

  static GameState start(Tree tree) {
    TreeCuts cuts = new TreeCuts(tree);
    return new SumState<>(cuts, new EdgeNotation(cuts), Position.of(List.of(new BitSet())));
  }

  @Override
  public String prompt() {
    return "A move is both ends of an edge: 1 2 cuts the edge between 1 and 2, and all that hangs from it falls.";
  }

  @Override
  public Move<BitSet> read(Position<BitSet> position, List<Long> numbers) {
    GameState.require(numbers.size() == 2, "give two numbers, both ends of an edge");
    BitSet cut = position.counts().keySet().iterator().next();
    return lowerEnds(cut).stream()
        .filter(
            vertex ->
                numbers.contains((long) vertex) && numbers.contains((long) cuts.parent(vertex)))
        .findFirst()
        .map(vertex -> cuts.cutAbove(vertex, cut))
        .orElseThrow(
            () ->
                new UnusableInputException(
                    "no edge that still stands joins " + Prose.listOf(numbers)));
  }

  private List<Integer> lowerEnds(BitSet cut) {
    List<Integer> standing = cuts.standing(cut);
    return standing.subList(1, standing.size());
  }

  private List<Long> edge(int lowerEnd) {
    return Prose.longs(cuts.parent(lowerEnd), lowerEnd);
  }

  @Override
  public Scene scene(Position<BitSet> position, String theory) {
    BitSet cut = position.counts().keySet().iterator().next();
    List<Integer> ends = lowerEnds(cut);
    long[] worth = cuts.worth(cut);
    List<String> diagram = new ArrayList<>();
    outline(TreeCuts.ROOT, 0, cut, diagram);
    return new Scene(
        Picture.Kind.TREE,
        ends.stream().flatMap(vertex -> edge(vertex).stream()).toList(),
        List.of(),
        "Edges: "
            + Scene.list(ends.stream().map(vertex -> cuts.parent(vertex) + "–" + vertex))
            + ".",
        diagram,
        ends.stream()
            .map(
                vertex ->
                    new Scene.Note(
                        edge(vertex),
                        "branch " + cuts.parent(vertex) + "–" + vertex,
                        worth[vertex] + 1))
            .toList(),
        "Only the branches at the root are parts of the sum. " + theory);
  }

  private void outline(int vertex, int depth, BitSet cut, List<String> lines) {
    lines.add("  ".repeat(Math.min(depth, MAX_INDENT)) + vertex);
    cuts.children(vertex).stream()
        .filter(child -> !cut.get(child))
        .forEach(child -> outline(child, depth + 1, cut, lines));
  }
}

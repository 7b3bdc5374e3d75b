package grundy.games.deforestation;

import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The tree, from its leaves up. */
final class DeforestationExplainer extends SumExplainer<Tree, BitSet> {
  private static final int MAX_ROWS = 12;
  private static final int MAX_TERMS = 4;
  private static final String IDEA =
      "A leaf is worth 0. The edge above a vertex adds 1 to what the vertex is worth, and the"
          + " branches of a vertex are separate games. So a vertex is worth the XOR, over its"
          + " children, of the child's worth plus 1.";

  DeforestationExplainer() {
    super(DeforestationModel.PLAYERS);
  }

  @Override
  protected SumGame<BitSet> asSum(Tree game) {
    return new SumGame<>(
        "A tree with " + Prose.count(game.vertices() - 1L, "edge") + ", rooted at 1.",
        new TreeCuts(game),
        Position.of(List.of(new BitSet())),
        Picture.Kind.TREE,
        game.ends().longs());
  }

  @Override
  protected List<Passage> theory(Tree game, SumGame<BitSet> sum) {
    TreeCuts cuts = new TreeCuts(game);
    long[] worth = cuts.worth(new BitSet());
    List<Integer> inner =
        cuts.standing(new BitSet()).stream().filter(v -> !cuts.children(v).isEmpty()).toList();
    int bits = Long.toBinaryString(Arrays.stream(worth).max().orElseThrow()).length();
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Vertex", "Children", "Branches", "XOR", "Binary"));
    if (inner.size() > MAX_ROWS) {
      table.add(List.of("…", inner.size() - MAX_ROWS + " deeper", "", "", ""));
    }
    for (int i = Math.min(MAX_ROWS, inner.size()) - 1; i >= 0; i--) {
      int vertex = inner.get(i);
      List<Integer> children = cuts.children(vertex);
      table.add(
          List.of(
              Integer.toString(vertex),
              terms(children.stream().map(String::valueOf).toList()),
              terms(children.stream().map(child -> worth[child] + "+1").toList()),
              Long.toString(worth[vertex]),
              SumGame.binary(worth[vertex], bits)));
    }
    return List.of(
        inner.isEmpty() ? Passage.of(IDEA) : new Passage(IDEA, table),
        sum.working(),
        sum.conclusion());
  }

  private static String terms(List<String> terms) {
    return terms.size() <= MAX_TERMS
        ? String.join(", ", terms)
        : String.join(", ", terms.subList(0, MAX_TERMS - 1)) + ", …";
  }
}

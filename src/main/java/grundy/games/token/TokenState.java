package grundy.games.token;

import grundy.games.kit.explain.Prose;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Scene;
import grundy.problem.explanation.Picture;
import java.util.BitSet;
import java.util.List;

/**
 * The token in play. A drawn game ends once a vertex comes round with the same player to move. A
 * won one goes on, since going round in a circle loses nothing.
 *
 * @param seen the earlier positions, each as twice its vertex plus its player
 */
record TokenState(Graph graph, Outcomes outcomes, int at, int player, BitSet seen)
    implements GameState {
  private static final int MAX_LISTED = 30;

  static GameState start(Graph graph) {
    return new TokenState(graph, new Outcomes(graph), Graph.START, 0, new BitSet());
  }

  @Override
  public String prompt() {
    return "A move is the vertex that the token slides to.";
  }

  @Override
  public List<List<Long>> moves() {
    return value() == 0 && seen.get(2 * at + player)
        ? List.of()
        : outcomes.moves(at).stream().map(to -> Prose.longs(to)).toList();
  }

  @Override
  public Step play(List<Long> move) {
    GameState.require(move.size() == 1, "give one number, the vertex to slide to");
    int to = move.get(0).intValue();
    GameState.require(
        to == move.get(0) && outcomes.leads(at, to),
        "no edge leads from " + at + " to " + move.get(0));
    BitSet more = (BitSet) seen.clone();
    more.set(2 * at + player);
    return new Step(
        TokenOnAGraphExplainer.words(at, to),
        new TokenState(graph, outcomes, to, 1 - player, more));
  }

  @Override
  public long value() {
    return switch (outcomes.of(at)) {
      case WIN -> 1;
      case DRAW -> 0;
      case LOSS -> -1;
    };
  }

  @Override
  public List<Long> best() {
    return Prose.longs(outcomes.best(at).orElseThrow());
  }

  @Override
  public String ending(String mover, String other) {
    return value() == 0
        ? "The token is back on " + at + " with " + mover + " to move again."
        : GameState.super.ending(mover, other);
  }

  @Override
  public Scene scene() {
    List<Integer> near = graph.reachableFrom(at).stream().limit(MAX_LISTED).sorted().toList();
    return new Scene(
        Picture.Kind.GRAPH,
        graph.picture(at, List.of()).position(),
        List.of(),
        "The token is on "
            + at
            + ". Its edges lead to: "
            + Scene.list(outcomes.moves(at).stream().sorted())
            + ".",
        near.stream()
            .map(vertex -> vertex + " → " + Scene.list(outcomes.moves(vertex).stream().sorted()))
            .toList(),
        near.stream()
            .map(
                vertex ->
                    new Scene.Note(
                        Prose.longs(vertex),
                        "vertex " + vertex,
                        outcomes.of(vertex).name().substring(0, 1)))
            .toList(),
        "Play that can go on for ever has no Grundy numbers. From W the player to move wins, from L loses, and from D draws.");
  }
}

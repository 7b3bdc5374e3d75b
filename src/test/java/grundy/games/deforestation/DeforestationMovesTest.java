package grundy.games.deforestation;

import grundy.games.Catalog;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.kit.input.Ints;
import grundy.games.theory.Sum;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DeforestationMovesTest {
  @Test
  void theWinnerNeverLetsGo() {
    referee().checkExplanations(Catalog.named("deforestation"));
  }

  private static Referee<?> referee() {
    Sum<Branch> sum = new Sum<>(Branch::moves);
    Function<List<Integer>, List<Integer>> edge = ends -> ends.stream().sorted().toList();
    return new Referee<>(
        sum,
        (game, ends) ->
            new Referee.Things<List<Integer>, List<Branch>>(
                Referee.groups(ends, 2).map(edge).toList(),
                move -> new Referee.Change<>(edge.apply(move), List.of()),
                edges -> {
                  Ints left = Ints.from(2 * edges.size(), i -> edges.get(i / 2).get(i % 2));
                  return sum.position(Branch.under(new Tree(left), 1, 0));
                }));
  }

  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    Sum<Branch> sum = new DeforestationModel().rules();
    PlayReferee.of(
            sum,
            scene ->
                sum.position(
                    Branch.under(
                        new Tree(
                            Ints.from(
                                scene.position().size(), i -> scene.position().get(i).intValue())),
                        1,
                        0)))
        .check(Catalog.named("deforestation"));
  }
}

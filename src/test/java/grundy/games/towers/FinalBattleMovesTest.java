package grundy.games.towers;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.PlayReferee;
import grundy.games.course.Lesson;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.play.Match;
import grundy.games.kit.play.Scene;
import grundy.games.kit.shape.Single;
import grundy.games.theory.Rules;
import grundy.problem.Explainer;
import grundy.problem.explanation.Playout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FinalBattleMovesTest {
  @Test
  void eachSplitAndEachChoiceKeepsThePrice() {
    Explainer explainer = Catalog.find("tower-breakers-final-battle").explainer().orElseThrow();
    FinalBattleModel model = new FinalBattleModel();
    for (Single game : SmallGames.singles(2, 60)) {
      List<Playout.Turn> turns = explainer.playOut(game).turns();
      assertThat(explainer.explain(game).picture().move()).isEqualTo(turns.get(0).move());
      int height = (int) game.n();
      for (int i = 0; i < turns.size(); i += 2) {
        List<Integer> row = turns.get(i).move().stream().map(Long::intValue).toList();
        assertThat(row).hasSizeGreaterThan(1).allMatch(tower -> tower > 0);
        assertThat(row.stream().mapToInt(Integer::intValue).sum()).isEqualTo(height);
        List<Long> prices = new ArrayList<>();
        for (long k = 1; k <= row.size(); k++) {
          prices.add(k * k + model.coins(row.get((int) k - 1)));
        }
        int kept = turns.get(i + 1).move().get(0).intValue() - 1;
        assertThat(prices.get(kept))
            .isEqualTo(Collections.max(prices))
            .isEqualTo(model.coins(height));
        height = row.get(kept);
      }
      assertThat(height).isEqualTo(1);
    }
  }

  @Test
  void layingARowOutTowerByTowerCostsAsMuchAsChoosingItWhole() {
    FinalBattleModel model = new FinalBattleModel();
    long[] price = new long[16];
    for (int height = 2; height < price.length; height++) {
      price[height] = Long.MAX_VALUE;
      for (int breaks = 1; breaks < 1 << (height - 1); breaks++) {
        long dearest = 0;
        long place = 1;
        for (int rest = breaks | (1 << (height - 1)); rest != 0; place++) {
          int tower = Integer.numberOfTrailingZeros(rest) + 1;
          dearest = Math.max(dearest, place * place + price[tower]);
          rest >>= tower;
        }
        price[height] = Math.min(price[height], dearest);
      }
      assertThat(model.coins(height)).isEqualTo(price[height]);
    }
  }

  @Test
  void noTextRunsTwoNumbersTogether() {
    CatalogProblem problem = Catalog.named("tower-breakers-final-battle");
    Lesson lesson = Lesson.of(problem);
    String prose =
        (lesson.statement().markdown() + lesson.editorial().markdown())
            .replaceAll("(?s)```.*?```", "");
    Explainer explainer = problem.judged().explainer().orElseThrow();
    assertThat(prose).doesNotContainPattern("\\d\\s+(\\d+(?!\\.)|k\\^2)");
    for (Single game : SmallGames.singles(2, 60)) {
      assertThat(explainer.explain(game) + " " + explainer.playOut(game))
          .doesNotContainPattern("\\d (\\d|k²)");
    }
  }

  /** A position is one tower, or the row that it was split into. */
  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    FinalBattleModel model = new FinalBattleModel();
    Function<Match, List<Integer>> towers =
        match -> {
          Scene scene = match.state().scene();
          return PlayReferee.ints(scene.marks().isEmpty() ? scene.position() : scene.marks());
        };
    ToLongFunction<Match> value =
        match -> {
          long paid =
              match.turns().stream()
                  .filter(turn -> turn.number() % 2 == 0)
                  .mapToLong(turn -> turn.move().get(0) * turn.move().get(0))
                  .sum();
          List<Integer> row = towers.apply(match);
          return row.size() == 1
              ? -paid - model.coins(row.get(0))
              : paid
                  + IntStream.rangeClosed(1, row.size())
                      .mapToLong(k -> (long) k * k + model.coins(row.get(k - 1)))
                      .max()
                      .orElseThrow();
        };
    Rules<List<Integer>> rules =
        row ->
            row.size() > 1
                ? row.stream().map(List::of).toList()
                : allRows(row.get(0)).stream().filter(split -> split.size() > 1).toList();
    for (int height = 2; height <= 14; height++) {
      new PlayReferee<>(rules, towers, value)
          .check(Catalog.named("tower-breakers-final-battle"), new Single(height));
    }
  }

  private static List<List<Integer>> allRows(int height) {
    List<List<Integer>> rows = new ArrayList<>(List.of(List.of(height)));
    for (int first = 1; first < height; first++) {
      for (List<Integer> rest : allRows(height - first)) {
        rows.add(Stream.concat(Stream.of(first), rest.stream()).toList());
      }
    }
    return rows;
  }
}

package grundy.engine.shrink;

import grundy.problem.Family;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.Shrinker;
import grundy.problem.Size;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Candidates that owe nothing to the failing game, each list smallest first. */
final class SeedGames {
  private static final int LONGEST = 5;

  private final Games games;
  private final Shrinker shrinker;

  SeedGames(Games games) {
    this.games = games;
    this.shrinker = games.shrinker();
  }

  /** An input at full size holds as many games as the problem allows. */
  int mostGames() {
    String family = games.families().get(0).name();
    String start = games.generate(family, Size.MAX, Problem.DEFAULT_SEED, 0).head(16);
    return Integer.parseInt(start.substring(0, start.indexOf('\n')));
  }

  /** The first few games of each short length. */
  List<Game> smallest(int perLength, Weight bound) {
    List<Game> found = new ArrayList<>();
    for (int length = 1; length <= LONGEST; length++) {
      for (Game game : shrinker.smallest(length, perLength)) {
        if (!Weight.of(game).isBelow(bound)) {
          return found;
        }
        found.add(game);
      }
    }
    return found;
  }

  /** The families aim at rare positions, such as thresholds, which no step comes upon. */
  List<Game> generated(int most, Weight bound) {
    List<Map.Entry<Weight, Game>> found = new ArrayList<>();
    for (Family family : games.families()) {
      for (Size size : List.of(Size.TINY, Size.SMALL, Size.LARGE)) {
        for (Game game : games.read(games.generate(family.name(), size, Problem.DEFAULT_SEED, 0))) {
          Weight weight = Weight.of(game);
          if (weight.isBelow(bound)) {
            found.add(Map.entry(weight, game));
          }
        }
      }
    }
    return found.stream()
        .sorted(Map.Entry.comparingByKey())
        .limit(most)
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Inputs of two very small games. */
  List<List<Game>> pairs() {
    List<Game> few = new ArrayList<>(shrinker.smallest(1, 3));
    few.addAll(shrinker.smallest(2, 3));
    List<List<Game>> pairs = new ArrayList<>();
    for (Game first : few) {
      for (Game second : few) {
        pairs.add(List.of(first, second));
      }
    }
    pairs.sort(Comparator.comparing(Weight::of));
    return pairs;
  }
}

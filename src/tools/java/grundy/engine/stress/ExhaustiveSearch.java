package grundy.engine.stress;

import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Failure;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.problem.Verdict;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Tries inputs from the smallest up, skipping none, for as far as that is practical. */
record ExhaustiveSearch(Games games, CaseJudge caseJudge, Failure failure) {
  private static final int LONGEST = 6;
  private static final int RUNS_PER_LENGTH = 1_000;
  private static final int GAMES_PER_RUN = 250;

  /** The smallest failing input, unless the search ends first or passes {@code known}. */
  Optional<List<Game>> upTo(List<Game> known) throws InterruptedException {
    Weight bound = Weight.of(known);
    String family = games.families().get(0).name();
    String fullest =
        games.generate(family, Size.MAX, 1, 0).head(16).lines().findFirst().orElseThrow();
    int perRun = Math.min(GAMES_PER_RUN, Integer.parseInt(fullest));
    for (int length = 1; length <= LONGEST; length++) {
      List<Game> first = games.shrinker().smallest(length, 1);
      if (first.isEmpty() || (known.size() == 1 && bound.isBelow(Weight.of(first)))) {
        break;
      }
      List<Game> all =
          games.shrinker().smallest(length, perRun * RUNS_PER_LENGTH).stream()
              .takeWhile(game -> known.size() > 1 || !bound.isBelow(Weight.of(game)))
              .toList();
      Optional<List<Game>> found = firstAlone(all, perRun);
      if (found.isPresent()) {
        return found;
      }
    }
    return known.size() == 1 ? Optional.empty() : firstPair();
  }

  private Optional<List<Game>> firstAlone(List<Game> all, int perRun) throws InterruptedException {
    int runs = 0;
    for (int from = 0; from < all.size() && runs++ < RUNS_PER_LENGTH; from += perRun) {
      List<Game> batch = all.subList(from, Math.min(all.size(), from + perRun));
      if (caseJudge.probe(solved(batch)).verdict() != Verdict.AC) {
        for (Game game : batch) {
          runs++;
          if (fails(List.of(game))) {
            return Optional.of(List.of(game));
          }
        }
      }
    }
    return Optional.empty();
  }

  private Optional<List<Game>> firstPair() throws InterruptedException {
    List<Game> few = new ArrayList<>();
    for (int length = 1; length <= 3; length++) {
      few.addAll(games.shrinker().smallest(length, 15));
    }
    List<List<Game>> pairs = new ArrayList<>();
    few.forEach(first -> few.forEach(second -> pairs.add(List.of(first, second))));
    pairs.sort(Comparator.comparing(Weight::of));
    for (List<Game> pair : pairs) {
      if (fails(pair)) {
        return Optional.of(pair);
      }
    }
    return Optional.empty();
  }

  private boolean fails(List<Game> input) throws InterruptedException {
    return failure.isLike(caseJudge.probe(solved(input)));
  }

  private CaseData solved(List<Game> list) {
    Bytes input = games.write(list);
    return new CaseData(input, games.solve(input));
  }
}

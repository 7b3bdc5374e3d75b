package grundy.engine.shrink;

import grundy.engine.shrink.FailureCheck.Observation;
import grundy.problem.Game;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a game that fails alone among many, by putting many into each input. */
final class GroupSearch {
  private static final int NUMBERS_PER_INPUT = 5_000;

  /** When state leaks between games, every input is full of suspects that pass alone. */
  private static final int MAX_SUSPECTS = 5;

  private record Candidate(Game game, Weight weight) {}

  private final RunBudget attempts;
  private final int gamesPerInput;
  private final Set<Long> tried = new HashSet<>();

  GroupSearch(RunBudget attempts, int gamesPerInput) {
    this.attempts = attempts;
    this.gamesPerInput = gamesPerInput;
  }

  /** The smallest that fails in the first input where one does. It stops short of the reserve. */
  Optional<Game> find(Iterable<Game> candidates, int reserve) throws InterruptedException {
    Iterator<Game> rest = candidates.iterator();
    while (attempts.exceed(reserve) && rest.hasNext()) {
      List<Candidate> batch = nextBatch(rest);
      Optional<Game> found = search(batch.stream().map(Candidate::game).toList());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** A game is tried once: it passed, or one at least as small has failed since. */
  private List<Candidate> nextBatch(Iterator<Game> rest) {
    List<Candidate> batch = new ArrayList<>();
    int numbers = 0;
    while (batch.size() < gamesPerInput && numbers < NUMBERS_PER_INPUT && rest.hasNext()) {
      Game game = rest.next();
      Weight weight = Weight.of(game);
      if (tried.add(weight.fingerprint())) {
        batch.add(new Candidate(game, weight));
        numbers += weight.count();
      }
    }
    batch.sort(Comparator.comparing(Candidate::weight));
    return batch;
  }

  private Optional<Game> search(List<Game> games) throws InterruptedException {
    if (games.isEmpty()) {
      return Optional.empty();
    }
    Observation seen = attempts.run(games);
    if (games.size() == 1) {
      return seen.fails() ? Optional.of(games.get(0)) : Optional.empty();
    }
    for (int index : seen.suspects().subList(0, Math.min(MAX_SUSPECTS, seen.suspects().size()))) {
      if (attempts.run(List.of(games.get(index))).fails()) {
        return Optional.of(games.get(index));
      }
    }
    if (seen.clearsOthers()) {
      return Optional.empty();
    }
    int half = games.size() / 2;
    Optional<Game> found = search(games.subList(0, half));
    return found.isPresent() ? found : search(games.subList(half, games.size()));
  }
}

package grundy.engine.shrink;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.shrink.FailureCheck.Observation;
import grundy.games.Catalog;
import grundy.io.Bytes;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Shrinks Nim inputs against bugs that are given as conditions. */
class ReducerTest {
  private static final Games NIM = Catalog.find("nim-game").games().orElseThrow();
  private static final Effort UNTIMED =
      new Effort(Effort.BRIEF.cost(), Effort.BRIEF.gamesPerLength(), Long.MAX_VALUE);

  private final List<List<Game>> tried = new ArrayList<>();

  private static int[] piles(Game game) {
    return Arrays.stream(game.text().split("\\s+")).skip(1).mapToInt(Integer::parseInt).toArray();
  }

  private static int nimSum(Game game) {
    return Arrays.stream(piles(game)).reduce(0, (a, b) -> a ^ b);
  }

  private static int largest(Game game) {
    return Arrays.stream(piles(game)).max().orElseThrow();
  }

  private FailureCheck wrongOn(Predicate<Game> bug) {
    return games -> {
      tried.add(games);
      List<Integer> wrong =
          IntStream.range(0, games.size()).filter(i -> bug.test(games.get(i))).boxed().toList();
      return new Observation(!wrong.isEmpty(), wrong, true, 1);
    };
  }

  private String reduce(FailureCheck trial, Effort effort, String input, int suspect)
      throws InterruptedException {
    Bytes bytes = Bytes.of(input);
    List<List<Game>> trail =
        Reducer.reduce(NIM, trial, effort, bytes, NIM.read(bytes).size(), suspect);
    tried.forEach(games -> NIM.validate(NIM.write(games)));
    assertThat(trail)
        .isSortedAccordingTo(
            Comparator.<List<Game>>comparingInt(List::size)
                .thenComparing(games -> Weight.of(games))
                .reversed());
    return trail.isEmpty() ? input : NIM.write(trail.get(trail.size() - 1)).text();
  }

  @Test
  void keepsANimSumThatEverySingleStepWouldUpset() throws InterruptedException {
    FailureCheck trial = wrongOn(game -> nimSum(game) == 0 && largest(game) >= 70);

    assertThat(reduce(trial, UNTIMED, "2\n1\n5\n7\n97 33 64 12 90 12 90\n", 1))
        .isEqualTo("1\n2\n70 70\n");
  }

  @Test
  void findsTheGameAtFaultWhenTheSuspectIsInnocent() throws InterruptedException {
    FailureCheck trial = wrongOn(game -> piles(game).length >= 6);

    assertThat(reduce(trial, UNTIMED, "4\n1\n5\n1\n6\n7\n1 2 3 4 5 6 7\n1\n8\n", 0))
        .isEqualTo("1\n6\n0 0 0 0 0 0\n");
  }

  @Test
  void keepsTwoGamesThatFailOnlyTogether() throws InterruptedException {
    FailureCheck trial =
        games -> {
          List<Integer> wrong =
              IntStream.range(1, games.size())
                  .filter(i -> largest(games.get(i - 1)) >= 50 && nimSum(games.get(i)) == 0)
                  .boxed()
                  .toList();
          return new Observation(!wrong.isEmpty(), wrong, true, 1);
        };

    assertThat(reduce(trial, UNTIMED, "5\n1\n3\n1\n4\n3\n9 77 2\n2\n8 8\n1\n1\n", 3))
        .isEqualTo("2\n1\n50\n1\n0\n");
  }

  @Test
  void stepsThatLeadNowhereLeaveEnoughForTheSmallestGames() throws InterruptedException {
    String stubborn = "100\n" + "99 98 97 96 ".repeat(25).strip() + "\n";
    FailureCheck trial = wrongOn(game -> List.of(stubborn, "2\n4 5\n").contains(game.text()));

    assertThat(reduce(trial, new Effort(12, 300, Long.MAX_VALUE), "1\n" + stubborn, 0))
        .isEqualTo("1\n2\n4 5\n");
  }

  @Test
  void stopsWhenItsCostIsSpent() throws InterruptedException {
    String input = "1\n7\n97 33 64 12 90 12 90\n";
    FailureCheck trial = wrongOn(game -> input.equals("1\n" + game.text()));

    assertThat(reduce(trial, new Effort(3, 300, Long.MAX_VALUE), input, 0)).isEqualTo(input);
    assertThat(tried).hasSize(3);
  }

  @Test
  void aRunThatNeverEndsIsCutOff() throws InterruptedException {
    FailureCheck trial =
        games -> {
          new CountDownLatch(1).await();
          throw new AssertionError("the latch never opens");
        };

    assertThat(reduce(trial, new Effort(400, 300, 50), "1\n1\n9\n", 0)).isEqualTo("1\n1\n9\n");
  }
}

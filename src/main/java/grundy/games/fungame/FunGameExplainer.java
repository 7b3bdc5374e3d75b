package grundy.games.fungame;

import grundy.games.kit.explain.PlayoutRecorder;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.model.Players;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import grundy.problem.explanation.Playout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The claiming of indices, in the greedy order. */
final class FunGameExplainer implements Explainer {
  private static final int MAX_ROWS = 12;
  private static final String IDEA =
      "Suppose that Second held every B from the start. Then an index that First claims moves the"
          + " lead by A + B, gaining A and denying B, and Second can only take indices out of"
          + " First's reach. So both want the same thing: the largest A + B that is left.";

  /** An index, counted from 1, and its values. */
  record ScoredIndex(long index, long a, long b) {
    long points(int turn) {
      return turn % 2 == 0 ? a : b;
    }
  }

  @Override
  public Explanation explain(Game game) {
    Scores scores = (Scores) game;
    List<ScoredIndex> order = greedyOrder(scores);
    long lead = total(order, 0) - total(order, 1);
    String tally = total(order, 0) + " to " + total(order, 1);
    long best = order.get(0).index();
    String verdict;
    if (lead > 0) {
      verdict = "First wins by " + tally + ": claim index " + best + ".";
    } else if (lead == 0) {
      verdict = "It is a tie, " + tally + ". First holds it by claiming index " + best + ".";
    } else {
      verdict =
          "Every move loses. At best, by claiming index " + best + ", First trails " + tally + ".";
    }
    List<Long> pairs = scores.pairs().longs();
    return new Explanation(
        lead == 0 ? "Tie" : lead > 0 ? "First" : "Second",
        Prose.capital(Prose.count(order.size(), "pair")) + " of values. " + verdict,
        List.of(new Passage(IDEA, table(order)), Passage.of(ending(order))),
        new Picture(Picture.Kind.SCORES, pairs, lead < 0 ? List.of() : List.of(best)));
  }

  @Override
  public Playout playOut(Game game) {
    List<ScoredIndex> order = greedyOrder((Scores) game);
    PlayoutRecorder recorder = new PlayoutRecorder(Players.ORDINAL);
    long[] totals = new long[2];
    for (int turn = 0; turn < order.size(); turn++) {
      ScoredIndex claim = order.get(turn);
      totals[turn % 2] += claim.points(turn);
      recorder.add(
          "claim index " + claim.index() + " for " + claim.points(turn),
          List.of(claim.index()),
          totals[0] + " to " + totals[1]);
    }
    return recorder.end(ending(order));
  }

  static List<ScoredIndex> greedyOrder(Scores game) {
    return IntStream.range(0, game.first().size())
        .mapToObj(i -> new ScoredIndex(i + 1L, game.first().get(i), game.second().get(i)))
        .sorted(Comparator.comparingLong(claim -> -claim.a() - claim.b()))
        .toList();
  }

  private static long total(List<ScoredIndex> order, int player) {
    return IntStream.range(0, order.size())
        .filter(turn -> turn % 2 == player)
        .mapToLong(turn -> order.get(turn).points(turn))
        .sum();
  }

  private static String ending(List<ScoredIndex> order) {
    long first = total(order, 0);
    long second = total(order, 1);
    String result =
        first == second ? "it is a tie" : (first > second ? "First" : "Second") + " wins";
    return "First ends with " + first + " and Second with " + second + ", so " + result + ".";
  }

  private static List<List<String>> table(List<ScoredIndex> order) {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Claimed by", "Index", "A", "B", "A + B", "Scores"));
    for (int turn = 0; turn < Math.min(MAX_ROWS, order.size()); turn++) {
      ScoredIndex claim = order.get(turn);
      List<String> row = new ArrayList<>(List.of(Players.ORDINAL.after(turn)));
      LongStream.of(claim.index(), claim.a(), claim.b(), claim.a() + claim.b(), claim.points(turn))
          .forEach(number -> row.add(Long.toString(number)));
      table.add(row);
    }
    if (order.size() > MAX_ROWS) {
      table.add(List.of(order.size() - MAX_ROWS + " more", "", "", "", "", ""));
    }
    return table;
  }
}

package grundy.games;

import grundy.games.kit.family.Draw;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.model.RuleModel.ProofSet;
import grundy.io.Bytes;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** How a reference compares with a search of its problem's rules. */
public record Proof(List<Coverage> covered, List<Disagreement> disagreements) {
  /** Every problem allows so many games in an input. */
  private static final int GAMES_AN_INPUT = 10;

  /** A set of games that was checked, and the kind of search that solved them. */
  public record Coverage(String positions, String search, int games) {}

  /** An input of one game, and the two answers to that game. */
  public record Disagreement(String input, String reference, String model) {}

  /** Checks a solver, which is the reference unless a test is checking the check. */
  public static Proof of(RuleModel model, Games games, UnaryOperator<Bytes> solver, long seed) {
    List<Coverage> covered = new ArrayList<>();
    List<Disagreement> disagreements = new ArrayList<>();
    for (ProofSet<?> set : model.proofSets(new Draw("proof", Size.SMALL, seed, 0, 1))) {
      covered.add(new Coverage(set.positions(), set.search(), set.games().size()));
      disagreements.addAll(run(set, games, solver));
    }
    return new Proof(List.copyOf(covered), List.copyOf(disagreements));
  }

  public boolean holds() {
    return disagreements.isEmpty();
  }

  /** How many games were checked. */
  public int games() {
    return covered.stream().mapToInt(Coverage::games).sum();
  }

  private static <G extends Game> List<Disagreement> run(
      ProofSet<G> set, Games games, UnaryOperator<Bytes> solver) {
    List<Disagreement> found = new ArrayList<>();
    int count = set.games().size();
    for (int start = 0; start < count; start += GAMES_AN_INPUT) {
      List<G> batch = set.games().subList(start, Math.min(count, start + GAMES_AN_INPUT));
      Bytes input = games.write(List.copyOf(batch));
      games.validate(input);
      List<String> answers = solver.apply(input).text().lines().toList();
      for (int i = 0; i < batch.size(); i++) {
        String given = i < answers.size() ? answers.get(i) : "";
        String searched = set.solver().apply(batch.get(i));
        if (!given.equals(searched)) {
          found.add(new Disagreement(games.write(List.of(batch.get(i))).text(), given, searched));
        }
      }
    }
    return found;
  }
}

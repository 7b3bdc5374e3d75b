package grundy.games.deforestation;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.Collections;
import java.util.List;

/** Prunes a tree, closes up its paths, and relabels it. */
record TreeShrinker(Bound vertices) implements Shrinker {
  /** Steps that pick two vertices are tried only among this many. */
  private static final int FEW = 24;

  @Override
  public Iterable<Game> smaller(Game game) {
    RootedTree tree = new RootedTree((Tree) game);
    int n = ((Tree) game).vertices();
    Steps<Tree> steps = new Steps<>();
    for (int size = n - 1; size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      int run = size;
      steps.add((n + run - 2) / run, i -> tree.without(v -> (tree.rank(v) - 1) / run == i));
    }
    steps.add(n - 1, i -> tree.without(v -> v == i + 2 || !tree.isUnder(v, i + 2)));
    steps.add(n - 1, i -> tree.without(v -> tree.isUnder(v, i + 2)));
    steps.add(n - 1, i -> tree.without(v -> !tree.isUnder(i + 2, v)));
    steps.add(1, i -> tree.relabelled());
    // Two equal branches cancel, so they can only go together.
    int few = Math.min(n - 1, FEW);
    steps.add(few, few, (i, j) -> i < j ? tree.without(v -> v == i + 2 || v == j + 2) : null);
    steps.add(
        few,
        few,
        (i, j) ->
            i < j ? tree.without(v -> tree.isUnder(v, i + 2) || tree.isUnder(v, j + 2)) : null);
    steps.add(n, i -> path(i + 1));
    steps.add(few, few, (i, j) -> i < j ? swapLabels((Tree) game, i + 2, j + 2) : null);
    steps.add(n - 1, edge -> turn((Tree) game, edge));
    Steps<Game> valid = new Steps<>();
    valid.addAll(steps, made -> made.vertices() < vertices.min() ? null : made);
    return Steps.below(game, valid);
  }

  private static Tree path(int n) {
    return new Tree(Ints.from(2 * (n - 1), i -> (i + 3) / 2));
  }

  private static Tree swapLabels(Tree tree, int one, int other) {
    Ints ends = tree.ends();
    return new Tree(
        Ints.from(
            ends.size(),
            i -> ends.get(i) == one ? other : ends.get(i) == other ? one : ends.get(i)));
  }

  private static Tree turn(Tree tree, int edge) {
    return new Tree(tree.ends().with(2 * edge, tree.to(edge)).with(2 * edge + 1, tree.from(edge)));
  }

  @Override
  public List<Game> smallest(int n, int most) {
    if (!vertices.contains(n)) {
      return List.of();
    }
    return Tuples.first(
        most,
        Collections.nCopies(2 * (n - 1), new Bound("vertex", 1, n)),
        (ends, filled) -> filled % 2 == 1 || isForest(ends, filled, n),
        Tree::new);
  }

  private static boolean isForest(int[] ends, int filled, int n) {
    int[] joinedTo = new int[n + 1];
    for (int i = 0; i < filled; i += 2) {
      if (!Tree.join(joinedTo, ends[i], ends[i + 1])) {
        return false;
      }
    }
    return true;
  }
}

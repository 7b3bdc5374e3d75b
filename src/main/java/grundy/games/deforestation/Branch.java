package grundy.games.deforestation;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An edge and all that hangs from it.
 *
 * @param shape a pair of brackets around the sorted shapes of the branches below
 */
record Branch(String shape) implements Comparable<Branch> {
  static Branch over(List<Branch> below) {
    return new Branch(
        below.stream().map(Branch::shape).sorted().collect(Collectors.joining("", "(", ")")));
  }

  /** The branches that hang from a vertex, which was reached from {@code parent}. */
  static List<Branch> under(Tree tree, int vertex, int parent) {
    return tree.children(vertex, parent).stream()
        .map(child -> over(under(tree, child, vertex)))
        .toList();
  }

  /** What is left by cutting this edge, or any one below it. */
  List<List<Branch>> moves() {
    List<List<Branch>> moves = new ArrayList<>();
    int depth = 0;
    List<Branch> below = new ArrayList<>();
    for (int start = 1, at = 1; at < shape.length() - 1; at++) {
      depth += shape.charAt(at) == '(' ? 1 : -1;
      if (depth == 0) {
        below.add(new Branch(shape.substring(start, at + 1)));
        start = at + 1;
      }
    }
    moves.add(List.of());
    for (int i = 0; i < below.size(); i++) {
      for (List<Branch> left : below.get(i).moves()) {
        List<Branch> changed = new ArrayList<>(below);
        changed.remove(i);
        changed.addAll(left);
        moves.add(List.of(over(changed)));
      }
    }
    return moves;
  }

  @Override
  public int compareTo(Branch other) {
    return shape.compareTo(other.shape);
  }
}

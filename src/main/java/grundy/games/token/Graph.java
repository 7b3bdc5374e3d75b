package grundy.games.token;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.games.theory.Rules;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A directed graph on the vertices 1 to n: the start and end of the first edge, of the second, …
 */
record Graph(int vertices, Ints ends) implements Game {
  /** Where the token stands at first. */
  static final int START = 1;

  static Graph of(int vertices, List<List<Integer>> edges) {
    return new Graph(vertices, Ints.from(2 * edges.size(), i -> edges.get(i / 2).get(i % 2)));
  }

  /** Each edge as its start and its end. */
  List<List<Integer>> edges() {
    return IntStream.range(0, ends.size() / 2)
        .mapToObj(i -> List.of(ends.get(2 * i), ends.get(2 * i + 1)))
        .toList();
  }

  /** The moves from each vertex, in the order of their edges and with repeats. */
  Rules<Integer> rules() {
    Map<Integer, List<Integer>> next = new HashMap<>();
    for (List<Integer> edge : edges()) {
      next.computeIfAbsent(edge.get(0), from -> new ArrayList<>()).add(edge.get(1));
    }
    return vertex -> next.getOrDefault(vertex, List.of());
  }

  /** The vertices that the token can reach, nearest first. */
  List<Integer> reachable() {
    return reachableFrom(START);
  }

  List<Integer> reachableFrom(int token) {
    Rules<Integer> rules = rules();
    List<Integer> found = new ArrayList<>(List.of(token));
    Set<Integer> seen = new HashSet<>(found);
    for (int i = 0; i < found.size(); i++) {
      rules.moves(found.get(i)).stream().filter(seen::add).forEach(found::add);
    }
    return found;
  }

  Graph relabelled(IntUnaryOperator label) {
    return new Graph(vertices, Ints.from(ends.size(), i -> label.applyAsInt(ends.get(i))));
  }

  /** The picture of the token on a vertex, with a move or none. */
  Picture picture(int token, List<Long> move) {
    List<Long> position =
        Stream.concat(Stream.of((long) vertices, (long) token), ends.longs().stream()).toList();
    return new Picture(Picture.Kind.GRAPH, position, move);
  }

  @Override
  public String text() {
    return vertices + " " + ends.size() / 2 + "\n" + ends.lines(2);
  }

  /** The bounds of the numbers of vertices and of edges. */
  record Bounds(Bound vertices, Bound edges) implements Format<Graph> {
    @Override
    public Graph game(long[] numbers) {
      return new Graph((int) numbers[0], Ints.after(2, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return new GraphShrinker(vertices);
    }

    /** The highest vertex that an edge names is taken for n. */
    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() % 2 == 0, numbers, "the start and end of each edge");
      int highest =
          numbers.stream()
              .filter(word -> word.matches("0*\\d{1,9}"))
              .mapToInt(Integer::parseInt)
              .reduce(START, Math::max);
      return Math.min(highest, vertices.high()) + " " + numbers.size() / 2;
    }
  }
}

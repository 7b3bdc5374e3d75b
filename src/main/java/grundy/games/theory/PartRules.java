package grundy.games.theory;

import java.util.List;

/** A game of separate parts, where a move changes one part and whoever cannot move loses. */
@FunctionalInterface
public interface PartRules<P> {
  /** For each move in this part, the parts that it leaves in its place. */
  List<List<P>> moves(P part);
}

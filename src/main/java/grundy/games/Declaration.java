package grundy.games;

import grundy.games.problems.Definition;
import grundy.games.shape.Bound;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a statement takes from a problem's unit, so that it cannot disagree with the reader.
 *
 * @param stem the problem's name as a Java class
 * @param bounds T's and then a game's, each in the form "1 ≤ n ≤ 10^6"
 */
public record Declaration(String stem, List<String> bounds) {
  static Declaration of(String stem, Definition<?> definition) {
    List<String> bounds =
        Stream.concat(Stream.of(definition.gameCount()), definition.format().bounds().stream())
            .map(Bound::text)
            .toList();
    return new Declaration(stem, bounds);
  }
}

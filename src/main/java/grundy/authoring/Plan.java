package grundy.authoring;

import grundy.io.Bytes;
import grundy.problem.Games;
import grundy.problem.Size;
import java.util.List;

/** A numbered series of inputs, which goes round the families. It holds none of them. */
public record Plan(Games games, List<String> families, Size size, long seed, int count) {
  /** Refuses an unknown family now, before anything is written. */
  public Plan {
    families.forEach(family -> games.generate(family, size, seed, 0));
  }

  public String family(int place) {
    return families.get(place % families.size());
  }

  public Bytes input(int place) {
    return games.generate(family(place), size, seed, place / families.size());
  }
}

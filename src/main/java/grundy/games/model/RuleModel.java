package grundy.games.model;

import grundy.games.chart.Explorer;
import grundy.games.family.Draw;
import java.util.List;

/** A problem's rules. An instance remembers what it has searched, and serves one thread. */
public interface RuleModel extends Explorer {
  /** The games on which a search can check the reference. */
  List<Trial<?>> trials(Draw draw);
}

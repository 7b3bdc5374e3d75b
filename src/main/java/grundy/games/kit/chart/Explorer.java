package grundy.games.kit.chart;

import java.util.List;

/** Tabulates a game's small positions. */
public interface Explorer {
  Reach reach();

  /** The charts, with their main axis ending at a value within the reach. */
  List<Chart> charts(int upTo);
}

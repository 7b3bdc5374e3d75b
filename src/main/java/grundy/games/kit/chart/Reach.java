package grundy.games.kit.chart;

/**
 * Where a chart's main axis may end: its least value, its usual one, and the most that is quick.
 */
public record Reach(int least, int usual, int most) {}

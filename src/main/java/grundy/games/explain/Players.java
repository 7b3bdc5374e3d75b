package grundy.games.explain;

/** What prose calls the two players, and what a solution prints when each wins. */
record Players(String first, String second, String firstWins, String secondWins) {
  static final Players ORDINAL = new Players("First", "Second", "First", "Second");
  static final Players NUMBERED = new Players("Player 1", "Player 2", "1", "2");

  /** Whose turn it is once so many moves have been made. */
  String after(long moves) {
    return moves % 2 == 0 ? first : second;
  }
}

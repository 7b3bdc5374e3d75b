package grundy.games.kit.model;

/** What prose calls the two players, and what a solution prints when each wins. */
public record Players(String first, String second, String firstWins, String secondWins) {
  public static final Players ORDINAL = new Players("First", "Second", "First", "Second");
  public static final Players NUMBERED = new Players("Player 1", "Player 2", "1", "2");

  /** Whose turn it is once so many moves have been made. */
  public String after(long moves) {
    return moves % 2 == 0 ? first : second;
  }

  /** What a solution prints. */
  public String word(boolean firstIsWinner) {
    return firstIsWinner ? firstWins : secondWins;
  }
}

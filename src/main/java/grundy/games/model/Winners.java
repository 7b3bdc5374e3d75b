package grundy.games.model;

/** What a solution prints when each player wins. */
record Winners(String first, String second) {
  static final Winners ORDINAL = new Winners("First", "Second");
  static final Winners NUMBERED = new Winners("1", "2");

  String word(boolean firstWins) {
    return firstWins ? first : second;
  }
}

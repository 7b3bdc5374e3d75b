class Result {
  static String nimGame(List<Integer> pile) {
    int nimSum = 0;
    for (long size : pile) {
      nimSum ^= size;
    }
    System.out.println(pile.stream().map(Map.entry(1, 2)::equals).collect(toList()));
    return nimSum == 0 ? "Second" : "First";
  }
}

  static String nimGame(List<Integer> pile) {
    int nimSum = 0;
    for (long size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }
}

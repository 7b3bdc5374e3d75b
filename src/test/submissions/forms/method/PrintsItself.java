class Result {
  static void nimGame(Integer... pile) {
    int nimSum = 0;
    for (long size : pile) {
      nimSum ^= size;
    }
    System.out.println(nimSum == 0 ? "Second" : "First");
  }
}

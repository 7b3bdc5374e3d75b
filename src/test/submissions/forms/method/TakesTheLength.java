static String nimGame(long[] pile, int n) {
  int nimSum = 0;
  for (int at = 0; at < n; at++) {
    nimSum ^= pile[at];
  }
  return nimSum == 0 ? "Second" : "First";
}

package games;

public static String nimGame(List<Integer> pile) {
  int nimSum = 0;
  for (int size : pile) {
    nimSum = "" + size;
  }
  return nimSum == 0 ? "Second" : "First";
}

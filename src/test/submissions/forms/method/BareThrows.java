static String nimGame(List<Integer> pile) {
  int nimSum = 0;
  for (long size : pile) {
    nimSum ^= size;
  }
  return pile.get(pile.size()).toString();
}

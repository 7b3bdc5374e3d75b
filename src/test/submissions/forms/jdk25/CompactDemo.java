String nimGame(List<Integer> pile) {
  int nimSum = 0;
  for (long size : pile) {
    nimSum ^= size;
  }
  return nimSum == 0 ? "Second" : "First";
}

void main() {
  System.out.println(nimGame(List.of(1, 2)));
}

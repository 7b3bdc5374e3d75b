package games;

public class Nim {
  private Nim() {}

  private String nimGame(long[] pile, int n) throws IOException {
    int nimSum = 0;
    for (long size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }
}

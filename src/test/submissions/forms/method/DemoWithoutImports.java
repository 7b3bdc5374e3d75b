public class NimGame {
  public static String nimGame(List<Integer> pile) {
    int nimSum = 0;
    for (int size : pile) {
      nimSum ^= size;
    }
    return nimSum == 0 ? "Second" : "First";
  }

  public static void main(String[] args) throws Exception {
    System.out.println(nimGame(Arrays.asList(1, 2)));
  }
}
